// Starting VP as text: a faction and a number on each line.
#pragma once

#include <optional>
#include <string>

#include "hexwright/terra/rules/rulebook.hpp"
#include "hexwright/text/lines.hpp"

namespace hexwright::terra {

/// One faction's starting VP. Throws InputError.
int read_vp(std::string_view word, const text::Place& place);

/// "20", "2017", or a table, in which a faction that is left out starts on 20. Throws InputError.
rules::StartVp read_start_vp(const text::Source& source);

/// The starting VP of some factions.
using GivenVp = rules::PerFaction<std::optional<int>>;

/// As `read_start_vp`, with nothing for a faction that is left out.
GivenVp read_given_start_vp(const text::Source& source);

GivenVp all_given(const rules::StartVp& vp);
rules::StartVp or_usual(const GivenVp& given);

std::string write_start_vp(const GivenVp& vp);

}  // namespace hexwright::terra
