#include "hexwright/dorf/advice/trips.hpp"

#include <algorithm>

namespace hexwright::dorf {

Loss trip_price(std::optional<int> stack) {
  // Chosen on games of 2,000 tiles; docs/figures/dorf.md has what other values gave.
  constexpr Loss full_price = loss_of_tiles(0.365F);
  constexpr int short_stack = 110;
  constexpr int deep_stack = 260;
  const int depth = std::clamp(stack.value_or(deep_stack), short_stack, deep_stack);
  return full_price * (depth - short_stack) / (deep_stack - short_stack);
}

}  // namespace hexwright::dorf
