// The controls that filter a page's lists, and the page's one script. Without it, everything is shown.
import { unique } from '../../util/collections.js';
import { formatNumber } from '../../util/text.js';
import { joined, markup } from './markup.js';
import type { Child, Markup } from './markup.js';

type Tags = Record<string, string | readonly string[] | undefined>;

/**
 * The attributes that make an element an item of a list, with the values by which it can be picked.
 * Items with the same `subject` are counted once.
 */
export function tagged(tags: Tags, subject?: number): Markup {
  const pairs = Object.entries(tags).flatMap(([key, values = []]) =>
    [values].flat().map((value) => `${key}=${value}`),
  );
  // No value holds a line break once it is escaped.
  return markup`data-tags="${joined(pairs, '&#10;')}"${subject !== undefined && markup` data-subject="${subject}"`}`;
}

/** A part of the page whose items can be filtered. */
export function listSection(id: string, title: string, size: number, body: Child): Markup {
  return markup`<section id="${id}" data-list aria-labelledby="${id}-title">
    <h2 id="${id}-title">${title} <span class="count" role="status">${formatNumber(size)}</span></h2>
    ${body}
    <p class="nothing" hidden>Nothing here matches the filters.</p>
  </section>`;
}

/** Left out when it has no two values to tell apart, or one that only some items have. */
export function choice(
  key: string,
  label: string,
  valuesByItem: readonly (readonly string[])[],
  order?: readonly string[],
): Child {
  const present = unique(valuesByItem.flat()).sort();
  const values = order?.filter((value) => present.includes(value)) ?? present;
  const isUseful =
    values.length > 1 || (values.length === 1 && valuesByItem.some(({ length }) => length === 0));
  const options = values.map((value) => markup`<option value="${key}=${value}">${value}</option>`);
  return (
    isUseful &&
    markup`<label>${label}<select name="${key}"><option value="">All</option>${options}</select></label>`
  );
}

export function switches(key: string, label: string, values: readonly string[]): Markup {
  const boxes = values.map(
    (value) =>
      markup`<label><input type="checkbox" name="${key}" value="${key}=${value}">${value}</label>`,
  );
  return markup`<fieldset><legend>${label}</legend>${boxes}</fieldset>`;
}

export function filters(placeholder: string, ...controls: Child[]): Markup {
  return markup`<form class="filters" role="search" autocomplete="off" hidden>
    <label class="search">Search<input type="search" name="search" placeholder="${placeholder}" aria-keyshortcuts="/"></label>
    ${controls}
    <button type="reset">Clear</button>
  </form>`;
}

export const FILTER_SCRIPT = `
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
`;
