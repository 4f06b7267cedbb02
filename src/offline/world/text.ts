import { invalid } from './errors.js';

const LIMITS = { title: 256, body: 65_536 };

export function checkText(resource: string, texts: { title?: string; body?: string }): void {
  if (texts.title?.trim() === '') invalid({ resource, code: 'missing_field', field: 'title' });
  for (const field of ['title', 'body'] as const) {
    const text = texts[field] ?? '';
    if (text.length > LIMITS[field] && Array.from(text).length > LIMITS[field]) {
      const message = `${field} is too long (maximum is ${LIMITS[field]} characters)`;
      invalid({ resource, code: 'unprocessable', field, message });
    }
  }
}

export function checkComment(resource: string, body: string): void {
  if (body.trim() === '') {
    invalid({ resource, code: 'unprocessable', field: 'data', message: 'Body cannot be blank' });
  }
  checkText(resource, { body });
}
