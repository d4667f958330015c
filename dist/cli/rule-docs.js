const e=require("./core.js");function t(e){return`${/^(?:`[^`]*`|[^`])*?(?=[.:]( |$))/.exec(e)?.[0]??e}.`}function n(e){return Object.entries(e).flatMap(([e,t])=>t===null?`# ${e} is deleted`:typeof t==`string`?[`# ${e}`,...t.trimEnd().split(`
`)]:`# ${e} links to ${t.symlink}`)}function r({example:{base:e,fails:t,passes:r}}){return[...e?[[`Given this on the base branch`,n(e)]]:[],[`This change is caught`,n(t)],[`This one is not`,n(r)]]}function i(e){return e.replace(/(.{1,88})(?: |$)/g,`$1
`).trimEnd()}function a(e){let t=r(e).map(([e,t])=>`${e}:
${t.map(e=>`    ${e}`).join(`
`)}`),n=[e.catches,`Why: ${e.why}`,`To fix: ${e.fix}`].map(i);return`${[`${e.id} (${e.severity})`,...n,...t].join(`

`)}
`}function o(){return`${e.Bt.map(({id:e,severity:n,catches:r})=>`${e.padEnd(24)} ${n.padEnd(8)} ${t(r)}`).join(`
`)}

Run \`subagent-policy explain RULE\` for the reason, an example and the fix.
`}Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return t}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return o}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return a}});