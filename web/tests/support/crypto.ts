// Debian 12's Node is 18, which has no global `crypto`. Every browser does.
import { webcrypto } from "node:crypto";

globalThis.crypto ??= webcrypto;
