// A draft as a file, and as one word that a link can carry. docs/ti4-reference.md has both.
#pragma once

#include <string>
#include <string_view>

#include "hexwright/text/lines.hpp"
#include "hexwright/ti4/draft/draft.hpp"

namespace hexwright::ti4 {

/// A file, or any text that holds the code: a link, or our own report. Throws InputError.
Draft read_draft(const text::Source& source);
bool is_draft(const text::Source& source);

std::string write_draft(const Draft& draft);

/// Only letters, digits, `.`, `-` and `_`, which no link or chat escapes.
std::string write_draft_code(const Draft& draft);

}  // namespace hexwright::ti4
