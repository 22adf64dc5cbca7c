#pragma once

#include <vector>

namespace hexwright {

/// Two lists, end to end.
template <class Item>
std::vector<Item> operator+(std::vector<Item> first, const std::vector<Item>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace hexwright
