#pragma once

#include <algorithm>
#include <functional>
#include <iterator>
#include <type_traits>
#include <vector>

namespace hexwright {

/// Two lists, end to end.
template <class Item>
std::vector<Item> operator+(std::vector<Item> first, const std::vector<Item>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

/// What `change` gives for each item, in order.
template <class Items, class Change>
auto transformed(const Items& items, const Change& change) {
  std::vector<std::decay_t<decltype(std::invoke(change, *std::begin(items)))>> changed;
  std::transform(std::begin(items), std::end(items), std::back_inserter(changed),
                 [&](const auto& item) { return std::invoke(change, item); });
  return changed;
}

}  // namespace hexwright
