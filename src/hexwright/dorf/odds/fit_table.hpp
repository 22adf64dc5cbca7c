// How many tiles of a collection fit each of the 9^6 patterns that a slot can have.
#pragma once

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "hexwright/dorf/rules/board.hpp"

namespace hexwright::dorf {

/// How many tiles there are of each form.
using FormCounts = std::map<Tile, int>;

FormCounts count_forms(const Board& board);

inline int count_in(const FormCounts& counts, const Tile& form) {
  const auto found = counts.find(form);
  return found == counts.end() ? 0 : found->second;
}

/// Calls `visit(form, count before, count after)` for each form whose count differs.
template <class Visit>
void for_each_change(const FormCounts& before, const FormCounts& after, const Visit& visit) {
  auto old = before.begin();
  for (const auto& [form, count] : after) {
    for (; old != before.end() && old->first < form; ++old) visit(old->first, old->second, 0);
    const int old_count = old != before.end() && old->first == form ? (old++)->second : 0;
    if (old_count != count) visit(form, old_count, count);
  }
  for (; old != before.end(); ++old) visit(old->first, old->second, 0);
}

class FitTable {
 public:
  FitTable() : counts_(pattern_count) {}
  explicit FitTable(std::vector<std::int32_t> counts) : counts_(std::move(counts)) {}

  /// Adds `amount`, once, to each pattern that some rotation of `tile` fits perfectly.
  void add(const Tile& tile, std::int32_t amount);

  [[nodiscard]] std::int32_t operator[](Pattern pattern) const { return counts_[pattern]; }

 private:
  std::vector<std::int32_t> counts_;
};

}  // namespace hexwright::dorf
