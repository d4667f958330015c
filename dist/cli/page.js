let e=require("node:crypto");const t=require("./run.js");var n=class{source;constructor(e){this.source=e}};function r(e){return e instanceof n?e.source:typeof e==`object`?e.map(r).join(``):e===!1||e===void 0?``:t.et(String(e)).replace(/[&<>"']/g,e=>`&#${e.charCodeAt(0)};`)}function i(e,...t){return new n(e.map((e,n)=>e.replace(/\n\s*/g,`
`)+r(t[n])).join(``))}function a(e,t){return new n(e.map(r).join(t))}function o(e){return i`<code>${a(e.split(/\r?\n/),`<br>`)}</code>`}function s(e){return a(e.split("`").map((e,t)=>t%2==0?e:o(e)),``)}function c(e){return e.length>0&&i`<ul>${e.map(e=>i`<li>${e}</li>`)}</ul>`}function l(e,t){return e.length<=t+1?c(e):[c(e.slice(0,t)),i`<details><summary>${e.length-t} more</summary>${c(e.slice(t))}</details>`]}function u(e,t){return i`data-tags="${a(Object.entries(e).flatMap(([e,t=[]])=>[t].flat().map(t=>`${e}=${t}`)),`&#10;`)}"${t!==void 0&&i` data-subject="${t}"`}`}function d(e,n,r,a){return i`<section id="${e}" data-list aria-labelledby="${e}-title">
    <h2 id="${e}-title">${n} <span class="count" role="status">${t.q(r)}</span></h2>
    ${a}
    <p class="nothing" hidden>Nothing here matches the filters.</p>
  </section>`}function f(e,n,r,a){let o=t.mt(r.flat()).sort(),s=a?.filter(e=>o.includes(e))??o,c=s.length>1||s.length===1&&r.some(({length:e})=>e===0),l=s.map(t=>i`<option value="${e}=${t}">${t}</option>`);return c&&i`<label>${n}<select name="${e}"><option value="">All</option>${l}</select></label>`}function p(e,t,n){return i`<fieldset><legend>${t}</legend>${n.map(t=>i`<label><input type="checkbox" name="${e}" value="${e}=${t}">${t}</label>`)}</fieldset>`}function m(e,...t){return i`<form class="filters" role="search" autocomplete="off" hidden>
    <label class="search">Search<input type="search" name="search" placeholder="${e}" aria-keyshortcuts="/"></label>
    ${t}
    <button type="reset">Clear</button>
  </form>`}const h=`
const form = document.querySelector('.filters');
const lists = [...document.querySelectorAll('[data-list]')].map((section) => ({
  section,
  items: [...section.querySelectorAll('[data-tags]')].map((element) => ({
    element,
    tags: element.dataset.tags.split('\\n'),
    text: element.textContent.toLowerCase(),
  })),
}));

const countOf = (items) => new Set(items.map(({ element }) => element.dataset.subject ?? element)).size;

function apply() {
  const words = form.elements.search.value.toLowerCase().split(/\\s+/);
  const picked = [...form.querySelectorAll('select, :checked[type=checkbox]')].filter(({ value }) => value);
  for (const { section, items } of lists) {
    // A filter leaves alone the lists that it says nothing about. The first list is the one that they are made for.
    const wanted = picked.filter(({ name }) =>
      section === lists[0].section || items.some(({ tags }) => tags.some((tag) => tag.startsWith(name + '='))));
    for (const { element, tags, text } of items) {
      const matches = wanted.every(({ value }) => tags.includes(value)) && words.every((word) => text.includes(word));
      element.hidden = !matches;
    }
    for (const group of section.querySelectorAll('[data-group]')) {
      group.hidden = !group.querySelector('[data-tags]:not([hidden])');
    }
    const [shown, all] = [countOf(items.filter(({ element }) => !element.hidden)), countOf(items)];
    section.querySelector('.count').textContent = (shown < all ? shown.toLocaleString('en') + ' of ' : '') + all.toLocaleString('en');
    section.querySelector('.nothing').hidden = shown > 0;
  }
}

function clear() {
  form.reset();
  apply();
}

if (form) {
  form.hidden = false;
  form.addEventListener('input', apply);
  form.addEventListener('submit', (event) => event.preventDefault());
  form.querySelector('[type=reset]').addEventListener('click', clear);
  document.addEventListener('keydown', (event) => {
    if (event.key === '/' && !event.target.matches('[type=search], select')) {
      event.preventDefault();
      form.elements.search.focus();
    }
  });
  // A link to something that is filtered out would lead nowhere.
  document.addEventListener('click', ({ target }) => {
    const id = target.closest('a')?.getAttribute('href').slice(1);
    if (id && document.getElementById(id).closest('[hidden]')) {
      clear();
    }
  });
}
`,g=`
:root {
  color-scheme: light dark;
  --page: #fff; --panel: #f5f6f8; --line: #d9dde3; --text: #1b1f24; --dim: #59626d; --link: #0a5cc2;
  --bad: #b3202a; --bad-fill: #fde8e8; --doubt: #7d5200; --doubt-fill: #fdf1cc; --good: #17692f; --good-fill: #e0f5e5;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #111418; --panel: #1a1e24; --line: #323841; --text: #e6e9ed; --dim: #9ba5b1; --link: #74b3ff;
    --bad: #ff9a94; --bad-fill: #401b1d; --doubt: #ecc45f; --doubt-fill: #3a2e10; --good: #79d690; --good-fill: #15321e;
  }
}
.bad { --tone: var(--bad); --fill: var(--bad-fill); }
.doubt { --tone: var(--doubt); --fill: var(--doubt-fill); }
.good { --tone: var(--good); --fill: var(--good-fill); }
.plain { --tone: var(--text); --fill: var(--panel); }

* { box-sizing: border-box; }
[hidden] { display: none !important; }
html { scroll-padding-top: 3.5rem; }
body { margin: 0; background: var(--page); color: var(--text); font: 14px/1.5 system-ui, sans-serif; }
main { max-width: 82rem; margin: 0 auto; padding: 2rem 1.5rem 4rem; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.6rem; line-height: 1.25; }
h2 { margin: 2rem 0 .5rem; font-size: 1.15rem; }
p { margin: .4rem 0; }
ul { margin: 0; padding: 0; list-style: none; }
a { color: var(--link); }
code { font-family: ui-monospace, monospace; font-size: .92em; unicode-bidi: isolate; }
summary { cursor: pointer; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
::placeholder { color: var(--dim); }
nav { display: flex; flex-wrap: wrap; gap: .25rem 1.25rem; }
.dim, .count, .nothing, dt { color: var(--dim); font-weight: 400; }
.lead { font-size: 1.05rem; }
.mark { display: inline-block; padding: 0 .5rem; border-radius: .3rem; background: var(--fill); color: var(--tone); font-weight: 600; white-space: nowrap; }
.notice { margin: .75rem 0; padding: .5rem .75rem; border-left: 3px solid var(--tone); background: var(--fill); }

.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)); gap: .75rem; margin: 1.25rem 0; }
.tiles li { padding: .6rem .9rem; border: 1px solid var(--line); border-radius: .5rem; color: var(--dim); }
.tiles b { display: block; color: var(--tone); font-size: 1.6rem; line-height: 1.2; }

.filters { display: flex; flex-wrap: wrap; gap: .6rem .9rem; align-items: end; margin: 1.25rem 0 0; padding: .75rem; border-radius: .5rem; background: var(--panel); }
.filters > label { display: grid; color: var(--dim); font-size: .8rem; }
.filters .search { flex: 1 1 19rem; }
.filters select, .filters button, .search input { height: 2rem; padding: 0 .5rem; border: 1px solid var(--dim); border-radius: .35rem; background: var(--page); color: var(--text); font: inherit; font-size: .875rem; }
.filters select { max-width: 12rem; }
fieldset { display: flex; flex-wrap: wrap; gap: 0 .7rem; margin: 0; padding: 0; border: 0; }
fieldset label { display: flex; align-items: center; height: 2rem; }
fieldset input { margin: 0 .3rem 0 0; }
legend { padding: 0; color: var(--dim); font-size: .8rem; }

table { width: 100%; border-collapse: separate; border-spacing: 0; table-layout: fixed; }
th, td { padding: .4rem .5rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
thead th { position: sticky; top: 0; z-index: 1; background: var(--page); color: var(--dim); font-size: .75rem; }
tbody th { font-weight: 400; }
tbody tr:hover { background: var(--panel); }
th.tick { width: 5.2rem; padding-inline: 0; white-space: nowrap; }
.tick { text-align: center; }
.tick + :not(.tick) { padding-left: 1rem; }
th.word { width: 8.2rem; }
th.name { width: 13rem; }
th.wide { width: 28%; }
dl { margin: .4rem 0 .2rem 1rem; }
dd { margin: 0 0 .3rem; }
.key { display: grid; grid-template-columns: max-content 1fr; gap: .2rem .75rem; margin: .5rem 0 1rem; }
.key dd { margin: 0; }
@media (max-width: 72rem) {
  .scroll { overflow-x: auto; }
  [data-list] table { min-width: 66rem; }
}

.chart { display: grid; grid-template-columns: 6rem 1fr; padding-right: .5rem; color: var(--dim); font-size: .8rem; }
.chart li { line-height: 28px; }
.chart svg { width: 100%; overflow: visible; }
.chart line { stroke: var(--line); }
.chart text { fill: var(--dim); }
.chart circle { fill: var(--tone); fill-opacity: .75; stroke: var(--page); }
.ids a { display: inline-block; margin-right: .6rem; white-space: nowrap; }
h3 { margin: 1.25rem 0 .5rem; color: var(--dim); font-size: .95rem; }
.timeline { margin: 0 0 0 .35rem; padding: 0; border-left: 2px solid var(--line); list-style: none; }
.timeline > li { position: relative; display: grid; grid-template-columns: 6rem 7.5rem minmax(0, 1fr); padding: .45rem .5rem .45rem 1.1rem; }
.timeline > li::before { content: ''; position: absolute; top: .8rem; left: -.38rem; width: .65rem; height: .65rem; border-radius: 50%; background: var(--tone); }
.timeline > li:target { background: var(--panel); }
.timeline p { margin: 0; }
.timeline li li { margin-top: .35rem; }
.timeline summary { color: var(--link); }
.finding { padding-left: .6rem; border-left: 3px solid var(--tone); }
.finding b { color: var(--tone); }
@media (max-width: 44rem) {
  main { padding: 1rem; }
  .timeline > li { grid-template-columns: 6rem 1fr; }
  th.name { width: 8rem; }
  .timeline > li > :last-child { grid-column: 1 / -1; }
  .chart .between { display: none; }
}
@media print { .filters { display: none; } }
`;function _(e,t){return t||=e.slice(0),Object.freeze(Object.defineProperties(e,{raw:{value:Object.freeze(t)}}))}var v;function y(e,t){return i`<span class="mark ${e}">${t}</span>`}function b(e){return i`<p class="notice doubt">${s(e)}</p>`}function x(e){return i`<ul class="tiles">${e.map(([e,n,r])=>i`<li class="${e>0?r:`plain`}"><b>${t.q(e)}</b> ${n}</li>`)}</ul>`}function S(e,t,n=()=>``){let r=e.map(({title:e,width:t})=>i`<th scope="col" class="${t}">${e}</th>`),a=(e,{of:t,width:n},r)=>r===0?i`<th scope="row">${t(e)}</th>\n`:i`<td${n===`tick`&&i` class="tick"`}>${t(e)}</td>\n`;return i`<div class="scroll"><table><thead><tr>${r}</tr></thead><tbody>${t.map(t=>i`<tr ${n(t)}>${e.map((e,n)=>a(t,e,n))}</tr>`)}</tbody></table></div>`}const C=t=>`'sha256-${(0,e.createHash)(`sha256`).update(t).digest(`base64`)}'`;function w(e,...t){let r=`default-src 'none'; style-src ${C(g)}; script-src ${C(h)}; base-uri 'none'; form-action 'none'`;return i(v||=_([`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="`,`">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>`,`</title>
    <style>`,`</style>
    </head>
    <body>
    <main>
    <h1>`,`</h1>
    `,`
    </main>
    <script>`,`<\/script>
    </body>
    </html>
  `]),new n(r),e.replaceAll("`",``),new n(g),s(e),t,new n(h)).source}Object.defineProperty(exports,"a",{enumerable:!0,get:function(){return x}}),Object.defineProperty(exports,"c",{enumerable:!0,get:function(){return d}}),Object.defineProperty(exports,"d",{enumerable:!0,get:function(){return c}}),Object.defineProperty(exports,"f",{enumerable:!0,get:function(){return o}}),Object.defineProperty(exports,"g",{enumerable:!0,get:function(){return l}}),Object.defineProperty(exports,"h",{enumerable:!0,get:function(){return s}}),Object.defineProperty(exports,"i",{enumerable:!0,get:function(){return S}}),Object.defineProperty(exports,"l",{enumerable:!0,get:function(){return p}}),Object.defineProperty(exports,"m",{enumerable:!0,get:function(){return i}}),Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return b}}),Object.defineProperty(exports,"o",{enumerable:!0,get:function(){return f}}),Object.defineProperty(exports,"p",{enumerable:!0,get:function(){return a}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return w}}),Object.defineProperty(exports,"s",{enumerable:!0,get:function(){return m}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return y}}),Object.defineProperty(exports,"u",{enumerable:!0,get:function(){return u}});