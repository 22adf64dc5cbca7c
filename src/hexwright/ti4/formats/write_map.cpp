#include <fmt/format.h>

#include "hexwright/text/words.hpp"
#include "hexwright/ti4/board/boards.hpp"
#include "hexwright/ti4/formats/map_string.hpp"

namespace hexwright::ti4 {
namespace {

/// The Tabletop Simulator mod refuses real home tiles.
Galaxy as_written_in(Galaxy galaxy, Dialect dialect) {
  for (int position = 0; position < position_count && dialect == Dialect::tts; ++position) {
    Cell& cell = galaxy[position];
    if (cell.tile == nullptr || cell.tile->back != Back::green) continue;
    if (cell.kind == Kind::home) cell.tile = nullptr;
    if (cell.kind == Kind::parked) cell = {};
  }
  return galaxy;
}

/// A known board drops its last holes. Any other fills its ring, so that no reader takes a missing
/// word for a dropped home.
int words_needed(const Galaxy& galaxy) {
  if (match_board(galaxy)) return galaxy.extent();
  return ring_start(ring_of(galaxy.extent() - 1) + 1);
}

}  // namespace

std::string write_map(const Galaxy& galaxy, Dialect dialect) {
  const Galaxy written = as_written_in(galaxy, dialect);
  const std::string middle = spell_cell(written[centre], dialect);
  std::vector<std::string> words;
  for (int position = 1, end = words_needed(written); position < end; ++position) {
    words.push_back(spell_cell(written[position], dialect));
  }
  if (dialect == Dialect::keeganw) {
    return "https://keeganw.github.io/ti4/?tiles=" + middle + "," + text::join(words, ",");
  }
  const std::string rings = text::join(words, " ");
  // Tabletop Simulator takes "18 " anywhere, even in "118 ", to mean that the centre is given.
  const bool seems_given =
      (rings + " ").find("18 ") != std::string::npos || rings.starts_with("112 ");
  return middle == "18" && !seems_given ? rings : "{" + middle + "} " + rings;
}

std::vector<std::string> losses_in(const Galaxy& galaxy, Dialect dialect) {
  const Galaxy written = as_written_in(galaxy, dialect);
  std::vector<std::string> dropped;
  for (int position = 0; position < position_count; ++position) {
    if (written[position] != galaxy[position]) dropped.push_back(galaxy[position].tile->id);
  }
  std::vector<std::string> losses;
  if (!dropped.empty()) {
    losses.push_back(
        fmt::format("Tabletop Simulator refuses real home tiles, so the string leaves out {} and "
                    "has 0 for each home",
                    text::list_of(dropped)));
  }
  for (const int slot : galaxy.slots()) {
    if (galaxy[slot].tile->back != Back::green) continue;
    losses.push_back(fmt::format("the string cannot say that tile {} at position {} is not a home",
                                 galaxy[slot].tile->id, slot));
  }
  return losses;
}

}  // namespace hexwright::ti4
