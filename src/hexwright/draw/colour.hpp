#pragma once

#include <cstdint>
#include <string>

namespace hexwright::draw {

struct Colour {
  enum class Kind : std::uint8_t { none, ink, rgb };

  Kind kind = Kind::none;
  std::uint32_t value = 0;  ///< 0xRRGGBB

  [[nodiscard]] constexpr int red() const { return static_cast<int>(value >> 16); }
  [[nodiscard]] constexpr int green() const { return static_cast<int>((value >> 8) & 0xFF); }
  [[nodiscard]] constexpr int blue() const { return static_cast<int>(value & 0xFF); }

  friend constexpr bool operator==(Colour, Colour) = default;
};

constexpr Colour rgb(std::uint32_t value) { return {Colour::Kind::rgb, value}; }

inline constexpr Colour none{};
/// For marks on the picture's background: dark on light paper, light on dark, and on the page
/// whatever its theme uses for text.
inline constexpr Colour ink{Colour::Kind::ink};
inline constexpr Colour white = rgb(0xFFFFFF);
inline constexpr Colour black = rgb(0x16181D);

/// `from` at 0, `to` at 1.
Colour blend(Colour from, Colour to, double share);

/// Black or white, whichever reads better on `background`.
Colour readable_on(Colour background);

/// As CSS and SVG write it.
std::string css(Colour colour);

}  // namespace hexwright::draw
