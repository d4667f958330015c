Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./core.js"),t=require("./run.js"),n=require("./syntax.js");var r=class{left;constructor(e){this.left=e}fit(e,t,n){let r=[],i=this.left*n;for(let n of e){let e=t(n);if((i-=e.length+1)<0)break;this.left-=e.length+1,r.push(e)}return r}take(e,t,n,r){let a=this.fit(e,t,r);return[...a,...i(e.length-a.length,n)].join(`
`)}};function i(e,n){let r=`
_${t.G(e,`more ${n}`)} left out for length. \`subagent-policy check --format json\` lists everything._`;return e>0?[r]:[]}function a([e,t]){return e&&t?`${n.t(e)}<br><sub>${n.t(t)}</sub>`:``}function o(t){let[r=``,...i]=t.differences.map(n.t);return n.s([n.t(e.h(t,3)),[e.nn(t.change)?`**${r}**`:r,...i].join(`<br>`),a(t.before),a(t.after)])}function s(t,r){let i=e.m(t),a=({before:e,after:t})=>e.length+t.length>0,s=r.take(i.filter(a),o,`row`,.3),c=r.take(i.filter(e=>!a(e)),t=>`- ${n.i(`${e.h(t,3)}: ${t.differences.join(`; `)}.`)}`,`change`,.2);return[s&&`${n.o([`Agent`,`Change`,`Before`,`After`])}
${s}`,c].filter(Boolean).join(`

`)}const c={error:`\u274C`,warning:`\u26A0\uFE0F`,pass:`\u2705`,approval:`\u{1F512}`};function l({rules:e},t){return e.map(e=>t?`[${e}](${t}#${e})`:e).join(`, `)}function u({findings:r}){let i=e.M(e.O(r)),a=r.filter(({wayThrough:e})=>e);if(!i||a.some(({wayThrough:e})=>e?.kind===`none`))return``;if(e.A(r))return`**If it is meant:** ${n.i(t.U(i))} can approve it.`;let o=`It takes the exception below, and approval from ${i}.`;if(a.some(({guard:e,wayThrough:t})=>t?.kind===`exception`&&!e))return`**If it is meant:** ${n.i(o)}`;let s=a.filter(({rule:e})=>e===`widening`),c=e.M(e.O(s));return c?`**If it is meant:** ${n.i(`With the guard, ${c} can approve it. Without, it also takes the exception below.`)}`:`**To go without the guard:** ${n.i(o)}`}function d({where:e,lines:t}){return n.i(e)+(t.length>0?`

${n.r(`yaml`,t)}`:``)}function f(e,t){return`<details><summary>${e}</summary>

${t}

</details>`}function p({place:e,deleted:r},i){let{path:a,line:o}=r??e,s=n.i(t.J(`${a}:${o}`));return r?`${s}, deleted`:i&&e.lineText!==void 0?`[${s}](${i}/${n.n(a)}#L${o})`:s}function m({key:e,findings:r,fixes:[i]},a){let{baseBranch:o,suggested:s}=a;if(!i)return``;let c=o?` --base ${t.tt(`origin/${o}`)}`:``,l=n.i(t.Y(400,`subagent-policy fix${c}`)),u=s?.has(e)?`commit the suggestion on that line, or run ${l}`:`run ${l}`,d=r.some(({guard:e})=>e)?`${n.i(i.title)}: ${u}`:t.U(u);return`**One ${s?.has(e)?`click`:`command`}:** ${d}.`}function h(r,i){let[a]=r,{statements:o,requirements:s,helps:d}=e.D(a),[f=``,...h]=o.map(n.i),g=[`${c[a.severity]} **${f}**`,...h,n.i(s.join(` `)),`<sub>${p(a,i.fileUrl)} \u00B7 ${l(a,i.rulesUrl)}</sub>`],_=[`**To fix:** ${n.i(d.join(` `))}`,...e.v(r.flatMap(({findings:e})=>e)).filter(({length:e})=>e<=4e3).map(e=>`**For all of them:** ${n.i(t.Y(4e3,e))}`),m(a,i),u(a)].filter(Boolean).map(e=>`- ${e}`);return`${g.filter(Boolean).join(`<br>`)}

${_.join(`
`)}`}function g(t,{fileUrl:r}){return`- ${p(t,r)}: ${n.i(e.D(t).statements.join(` `))}`}function _(t,n,r){return r.take(e._(t),([e,...t])=>g(e,n)+(t.length>0?` And ${t.length} more like it.`:``),`line`,.3)}function v(n,r,a){let o=e._(n),s=e=>` `.repeat(e.length>1?200:1),c=a.fit(o,e=>h(e,r)+s(e),.7);return[...c.map((e,n)=>{let i=o[n]?.slice(1)??[],s=a.take(i,e=>g(e,r),`finding`,.4),c=s&&`

${f(t.G(i.length,`more like it`,`more like it`),s)}`;return e.trimEnd()+c}),...i(o.slice(c.length).flat().length,`finding`)].join(`

`)}function y({groups:n}){let r=n.filter(({severity:e})=>e===`error`),i=r.filter(({findings:t})=>e.A(t)).length,a=r.length-i,o=`${i>1?`need`:`needs`} approval`;return a===0?`${t.G(i,`error`)} ${o}, or a fix.`:`${t.G(a,`error`)} must be fixed${i>0?`, and ${i} more only ${o}`:``}.`}function b(t,n=!1){if(t.groups.length>0)return[c.warning,`passed with warnings`,`Nothing here blocks the merge.`];if(e.x(t))return[c.pass,n?`resolved`:`passed`,`The policy allows that.`];if(n)return[c.pass,`resolved`,`The earlier findings are gone.`];let r=t.changes.length>0?`Nothing here breaks a rule of the policy.`:`This change does not alter what any subagent can do.`;return[c.pass,`passed`,t.isChange?r:`The subagents meet the policy.`]}function x(t,{warnOnly:n,wasFlagged:r}){let i=e.j(t);if(i.kind===`passed`)return b(t,r);if(i.kind===`signed-off`)return[c.pass,e.k(i),``];if(n){let e=`${y(t)} But the check only warns for now, so the merge can go ahead.`;return[c.warning,`would block`,e]}return[i.kind===`must-fix`?c.error:c.approval,e.k(i),y(t)]}function S(t,{afterSignOff:r},i){let a=e.d(t.findings,`the command below`);if(!a)return``;let o=i.take(e.p(t.groups),t=>`${d(e.f(t,100))}
`,`exception`,.25),s=[o.trim(),n.i(a),n.r(`text`,[e.I]),r&&`<sub>${n.i(r)}</sub>`].filter(Boolean).join(`

`);return o?f(`The exception, and how to approve it`,s):`### To approve

${s}`}exports.renderSummary=function(i,a={}){let[o,c,l]=x(i,a),u=`## ${o} Subagent policy: ${n.i(c)}

${n.i(`${e.x(i)||e.y(i)} ${l}`.trim())}`,d=new r((a.maxLength??1/0)-u.length-3e3),p=[...e.u(i),...a.answers??[],...e.l(i)],m=[...e.g(i.changes),...a.notes??[],...i.notices],h=(n,r)=>{let o=e.C(i,n),s=_(o,a,d);return s&&f(`${t.G(o.length,`finding`)} ${r}`,s)},g=d.take(p,e=>`${n.i(e)}
`,`note`,.1),y=S(i,a,d),b=v(i.groups,a,d),C=d.take(m,e=>`- ${n.i(e)}`,`note`,.3),w=s(i.changes,d);return`${[u,g,b,y,w&&`### What changes

${w}`,C&&`### Also worth knowing

${C}`,h(`approved`,`signed off`),h(`excepted`,`excused by an exception in the policy`),h(`existing`,`already on the base branch, not blocking`)].filter(Boolean).map(e=>e.trim()).join(`

`)}
`};