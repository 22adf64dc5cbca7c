import type { Locator, Page } from "playwright-core";
import { button, copiedBy, openTab, settled } from "./page";

export const offers = (page: Page, kind: string) =>
  page.getByRole("list", { name: kind, exact: true }).getByRole("button");
export const open = (page: Page, kind: string) => offers(page, kind).and(page.locator(".open"));
export const turn = (page: Page, text: string | RegExp) =>
  page.locator(".ti4-turn").filter({ hasText: text });

/** Selects an offer, and confirms it. */
export async function take(offer: Locator) {
  await offer.click();
  await button(offer.page().getByRole("dialog"), /^(Take|Ban) /).click();
}

export async function startDraft(page: Page, names: string) {
  await settled(page);
  await openTab(page, "Draft");
  await page.getByLabel("Players' names").fill(names);
  await page.getByText("Order, teams and board").click();
  await page.getByText("Factions and bans").click();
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
