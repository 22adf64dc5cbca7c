// The lines of a game record, from whatever form terra.snellman.net gave it in.
#pragma once

#include <vector>

#include "hexwright/text/lines.hpp"

namespace hexwright::terra {

/// A ledger in JSON gives the lines of the table on the game's page, numbered by its entries.
/// Throws InputError for a log of Board Game Arena.
std::vector<text::Line> record_lines(const text::Source& source);

/// Whether a line has the values of a ledger's row in it, whatever else it holds.
bool resembles_ledger_row(std::string_view line);

}  // namespace hexwright::terra
