import type { Page } from "playwright-core";
import { button, copiedBy, openTab, settled } from "./page";

export const offers = (page: Page, kind: string) =>
  page.getByRole("list", { name: kind, exact: true }).getByRole("button");
export const open = (page: Page, kind: string) =>
  offers(page, kind).and(page.locator('[aria-disabled="false"]'));
export const turn = (page: Page, text: string | RegExp) =>
  page.locator(".ti4-turn").filter({ hasText: text });

export async function startDraft(page: Page, names: string) {
  await settled(page);
  await openTab(page, "Draft");
  await page.getByLabel("Players' names").fill(names);
  await page.getByText("Board, order and factions").click();
  await page.getByLabel("Pick in the order of the names").check();
  await page.getByLabel("Always offer").selectOption("sol");
  await button(page, "Start the draft").click();
}

export async function draftLink(page: Page, opener = "Pass it on") {
  await button(page, opener).click();
  const link = await copiedBy(page, "Copy the link");
  await button(page, "Close").click();
  return link;
}
