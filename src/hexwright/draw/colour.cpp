#include "hexwright/draw/colour.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hexwright::draw {

Colour blend(Colour from, Colour to, double share) {
  const auto mix = [&](int a, int b) {
    return static_cast<std::uint32_t>(std::lround(a + (b - a) * share));
  };
  return rgb((mix(from.red(), to.red()) << 16) | (mix(from.green(), to.green()) << 8) |
             mix(from.blue(), to.blue()));
}

Colour readable_on(Colour background) {
  // Squares stand in for sRGB's gamma. Black and white contrast alike at a luminance near 0.21.
  const auto squared = [](int channel) { return channel * channel; };
  const int luminance = 21 * squared(background.red()) + 72 * squared(background.green()) +
                        7 * squared(background.blue());
  return luminance > 23 * squared(255) ? black : white;
}

std::string css(Colour colour) {
  if (colour == none) return "none";
  if (colour == ink) return "currentColor";
  return fmt::format("#{:06x}", colour.value);
}

}  // namespace hexwright::draw
