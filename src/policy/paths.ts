export const POLICY_PATH = '.github/subagent-policy.yml';
export const POLICY_PATHS = [POLICY_PATH, '.github/subagent-policy.yaml'];
