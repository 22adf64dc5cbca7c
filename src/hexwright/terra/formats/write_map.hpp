// Maps in other tools' formats.
#pragma once

#include <string>
#include <vector>

#include "hexwright/terra/board/map.hpp"

namespace hexwright::terra {

/// Each row's letters, with nothing between them.
std::vector<std::string> letter_rows(const Map& map);

/// For Board Game Arena: letters with commas, one row a line.
std::string to_bga(const Map& map);

/// For terra.snellman.net: a semicolon ends each row, and a skewed map starts with an empty one.
std::string to_snellman(const Map& map);

/// Opens the map in terra.snellman.net's editor.
std::string preview_link(const Map& map);

/// The name by which terra.snellman.net knows the map.
std::string snellman_id(const Map& map);

}  // namespace hexwright::terra
