// Templates as files, and those that are built in. docs/ti4-reference.md has the format.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hexwright/text/lines.hpp"
#include "hexwright/ti4/generate/templates.hpp"

namespace hexwright::ti4 {

/// Throws InputError.
Template read_template(const text::Source& source, const Catalogue& catalogue = {});
std::string write_template(const Template& plan);

/// Whether a text opens as a template does.
bool is_template(const text::Source& source);

/// From data/ti4/templates.txt. The first is the default.
std::vector<const Template*> templates_for(const Board& board);

/// Throws InputError for an unknown name.
const Template& template_named(std::string_view name, const Board& board);

}  // namespace hexwright::ti4
