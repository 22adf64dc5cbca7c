#include "hexwright/search/anneal.hpp"

namespace hexwright::search::detail {

// In the header, this would take half a second to compile in every file that includes it.
constexpr std::array<double, 4096> exponential_quantiles = [] {
  std::array<double, 4096> table{};
  for (int i = 0; i < 4096; ++i) table[i] = -portable_log((i + 0.5) / 4096);
  return table;
}();

}  // namespace hexwright::search::detail
