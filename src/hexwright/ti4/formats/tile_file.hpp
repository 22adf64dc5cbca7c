// A group's own tiles. docs/ti4-reference.md has the format.
#pragma once

#include <string>
#include <vector>

#include "hexwright/text/lines.hpp"
#include "hexwright/ti4/tiles/catalogue.hpp"

namespace hexwright::ti4 {

inline constexpr int max_own_tiles = 200;

/// The published tiles, and those of the file. Throws InputError.
Catalogue read_tile_file(const text::Source& source);

/// The same, from lines that Hexwright wrote, a tile each. Any name is taken as it stands.
Catalogue read_stored_tiles(const std::vector<text::Line>& lines, const text::Source& source);

/// The file of a catalogue's own tiles; empty if it has none.
std::string write_tile_file(const Catalogue& catalogue);

/// One line of such a file.
std::string write_own_tile(System system);

}  // namespace hexwright::ti4
