// The little of SQLite that the store needs.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

struct sqlite3;

namespace hexwright::server {

/// Nothing was changed.
struct StorageFailure : std::runtime_error {
  using runtime_error::runtime_error;
};

class Database {
 public:
  using Value = std::variant<std::int64_t, std::string_view>;
  using Row = std::vector<std::string>;

  /// Makes the file if there is none. ":memory:" is a database that lasts as long as this.
  explicit Database(const std::string& file);

  /// One statement, with a value for each `?`.
  std::vector<Row> run(std::string_view sql, std::initializer_list<Value> values = {});

  /// The first column of the only row.
  int number(std::string_view sql) { return std::stoi(run(sql).at(0).at(0)); }

  /// Whether the last statement added, changed or deleted a row.
  [[nodiscard]] bool has_changed_a_row() const;

  /// All that `work` writes, or none of it.
  void transaction(const std::function<void()>& work);

 private:
  void check(bool succeeded) const;

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace hexwright::server
