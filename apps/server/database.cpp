#include "server/database.hpp"

#include <sqlite3.h>

namespace hexwright::server {

Database::Database(const std::string& file) : connection_(nullptr, sqlite3_close) {
  sqlite3* opened = nullptr;
  const int outcome = sqlite3_open(file.c_str(), &opened);
  connection_.reset(opened);
  check(outcome == SQLITE_OK);
  // A backup, or a second server, holds the file only for a moment.
  constexpr int patience_ms = 2'000;
  sqlite3_busy_timeout(opened, patience_ms);
}

void Database::check(bool succeeded) const {
  if (!succeeded) throw StorageFailure(sqlite3_errmsg(connection_.get()));
}

std::vector<Database::Row> Database::run(std::string_view sql,
                                         std::initializer_list<Value> values) {
  sqlite3_stmt* statement = nullptr;
  check(sqlite3_prepare_v2(connection_.get(), sql.data(), static_cast<int>(sql.size()), &statement,
                           nullptr) == SQLITE_OK);
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner(statement, sqlite3_finalize);
  int place = 0;
  for (const Value& value : values) {
    ++place;
    if (const auto* words = std::get_if<std::string_view>(&value)) {
      check(sqlite3_bind_text(statement, place, words->data(), static_cast<int>(words->size()),
                              SQLITE_STATIC) == SQLITE_OK);
    } else {
      check(sqlite3_bind_int64(statement, place, std::get<std::int64_t>(value)) == SQLITE_OK);
    }
  }

  std::vector<Row> rows;
  for (int step = sqlite3_step(statement); step != SQLITE_DONE; step = sqlite3_step(statement)) {
    check(step == SQLITE_ROW);
    Row& row = rows.emplace_back();
    for (int column = 0; column < sqlite3_column_count(statement); ++column) {
      const unsigned char* text = sqlite3_column_text(statement, column);
      row.emplace_back(text, text + sqlite3_column_bytes(statement, column));
    }
  }
  return rows;
}

bool Database::has_changed_a_row() const { return sqlite3_changes(connection_.get()) > 0; }

void Database::transaction(const std::function<void()>& work) {
  run("BEGIN IMMEDIATE");
  try {
    work();
    run("COMMIT");
  } catch (...) {
    // This fails, to no harm, where SQLite has already rolled back.
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

}  // namespace hexwright::server
