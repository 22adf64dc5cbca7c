// The landscape's art, which pictures and the page both draw.
//
// A tile's *look* is a few *patches*, painted in order on grass. A patch reaches its edges at their
// full width, or square on at their middles, so patches join across tiles as segments do. Trees and
// houses are *props*, which stand upright however the map is turned. All is in hex radii.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hexwright/dorf/rules/segments.hpp"
#include "hexwright/draw/picture.hpp"

namespace hexwright::dorf {

/// Shapes of one colour.
struct Coat {
  draw::Colour colour;
  std::vector<std::vector<draw::Point>> polygons;
};

/// The last four only stand for quests and flags.
enum class Prop : std::uint8_t {
  pine,
  oak,
  cottage,
  town_house,
  station,
  sheaf,
  track,
  wave,
  flag
};
inline constexpr std::array<std::string_view, 9> prop_names{
    "pine", "oak", "cottage", "town house", "station", "sheaf", "track", "wave", "flag"};

/// About the origin, and within half a unit of it.
const std::vector<Coat>& coats_of(Prop prop);

/// In the order painted. A *bank* is a lake's edge against land, and a *mouth* a river through it.
/// A bank draws in from each of its corners, unless open water goes on before it or after it.
enum class Motif : std::uint8_t {
  lake,
  station,
  bank,
  bank_from_water,
  bank_to_water,
  bank_between_waters,
  mouth,
  fields,
  houses,
  forest,
  river,
  rail
};
inline constexpr std::string_view motif_letters = "CSBJKLMRDFWT";

struct Patch {
  Motif motif{};
  Edges edges = 0;

  /// "F01".
  [[nodiscard]] std::string name() const;
};

struct PlacedProp {
  Prop prop{};
  draw::Point at;
  double size = 1;
};

struct PatchArt {
  std::vector<Coat> far;  ///< Bolder and plainer, for a tile that is too small for the rest.
  std::vector<Coat> near;
  std::vector<PlacedProp> props;
};

inline constexpr draw::Colour grass_colour = draw::rgb(0xB9D583);

const PatchArt& art_of(Patch patch);
std::vector<Patch> all_patches();

using Look = std::vector<Patch>;

/// What a tile's neighbours show it, on each side that has one.
using Facing = std::array<std::optional<Terrain>, sides>;

Look look_of(const Segments& segments, const Facing& facing = {});

/// "C012+F4+B1", or nothing for bare grass.
std::string name_of(const Look& look);

}  // namespace hexwright::dorf
