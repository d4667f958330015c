export interface Outcome {
  passed: boolean;
  details: string[];
  total: string;
}
