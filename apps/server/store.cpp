#include "server/store.hpp"

#include <fmt/format.h>

#include <array>

namespace hexwright::server {
namespace {

constexpr int application_id = 0x48657857;  // "HexW"
constexpr int schema_version = 1;

constexpr std::array tables{
    R"(CREATE TABLE drafts (
         id TEXT PRIMARY KEY, text TEXT NOT NULL, revision INTEGER NOT NULL,
         host_key_hash TEXT NOT NULL, changed TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP))",
    R"(CREATE TABLE claims (
         draft TEXT NOT NULL REFERENCES drafts ON DELETE CASCADE, player INTEGER NOT NULL,
         name TEXT NOT NULL, key_hash TEXT NOT NULL, PRIMARY KEY (draft, player)))",
    "CREATE TABLE save_keys (key_hash TEXT PRIMARY KEY)"};

void create_tables(Database& database) {
  database.transaction([&] {
    if (database.number("SELECT count(*) FROM sqlite_master") > 0) return;
    for (const char* table : tables) database.run(table);
    database.run(fmt::format("PRAGMA application_id = {}", application_id));
    database.run(fmt::format("PRAGMA user_version = {}", schema_version));
  });
}

}  // namespace

Store::Store(const std::string& file) : database_(file) {
  create_tables(database_);
  if (database_.number("PRAGMA application_id") != application_id) {
    throw StorageFailure("it is another program's database");
  }
  if (database_.number("PRAGMA user_version") > schema_version) {
    throw StorageFailure("a newer Hexwright wrote it");
  }
  database_.run("PRAGMA journal_mode = WAL");
  database_.run("PRAGMA synchronous = FULL");  // Each commit waits for the disk.
  database_.run("PRAGMA foreign_keys = ON");
}

int Store::count_drafts() { return database_.number("SELECT count(*) FROM drafts"); }

std::optional<LiveDraft> Store::find(const std::string& id) {
  const auto rows =
      database_.run("SELECT text, revision, host_key_hash FROM drafts WHERE id = ?", {id});
  if (rows.empty()) return std::nullopt;
  LiveDraft draft{id, rows[0][0], std::stoi(rows[0][1]), rows[0][2]};
  for (const Database::Row& row : database_.run(
           "SELECT player, name, key_hash FROM claims WHERE draft = ? ORDER BY player", {id})) {
    draft.claims.push_back({std::stoi(row[0]), row[1], row[2]});
  }
  return draft;
}

void Store::add(const LiveDraft& draft) {
  database_.run("INSERT INTO drafts (id, text, revision, host_key_hash) VALUES (?, ?, ?, ?)",
                {draft.id, draft.text, draft.revision, draft.host_key_hash});
}

void Store::remove(const std::string& id) {
  database_.run("DELETE FROM drafts WHERE id = ?", {id});
}

bool Store::update(const LiveDraft& draft, int old_revision) {
  bool is_updated = false;
  database_.transaction([&] {
    database_.run(R"(UPDATE drafts SET text = ?, revision = ?, changed = CURRENT_TIMESTAMP
                     WHERE id = ? AND revision = ?)",
                  {draft.text, draft.revision, draft.id, old_revision});
    is_updated = database_.has_changed_a_row();
    if (!is_updated) return;
    for (const Claim& claim : draft.claims) {
      database_.run("UPDATE claims SET name = ? WHERE draft = ? AND player = ?",
                    {claim.name, draft.id, claim.player});
    }
  });
  return is_updated;
}

bool Store::claim(const std::string& id, const Claim& claim) {
  database_.run("INSERT OR IGNORE INTO claims VALUES (?, ?, ?, ?)",
                {id, claim.player, claim.name, claim.key_hash});
  return database_.has_changed_a_row();
}

void Store::release(const std::string& id, int player) {
  database_.run("DELETE FROM claims WHERE draft = ? AND player = ?", {id, player});
}

bool Store::has_save_key(const std::string& hash) {
  return !database_.run("SELECT 1 FROM save_keys WHERE key_hash = ?", {hash}).empty();
}

void Store::add_save_key(const std::string& hash) {
  database_.run("INSERT OR IGNORE INTO save_keys VALUES (?)", {hash});
}

void Store::forget_save_keys() { database_.run("DELETE FROM save_keys"); }

}  // namespace hexwright::server
