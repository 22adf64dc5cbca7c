// Starting VP as text: a faction and a number on each line.
#pragma once

#include <string>

#include "hexwright/terra/rules/rulebook.hpp"
#include "hexwright/text/lines.hpp"

namespace hexwright::terra {

/// One faction's starting VP. Throws InputError.
int read_vp(std::string_view word, const text::Place& place);

/// "20", "2017", or a table, in which a faction that is left out starts on 20. Throws InputError.
rules::StartVp read_start_vp(const text::Source& source);

std::string write_start_vp(const rules::StartVp& vp);

}  // namespace hexwright::terra
