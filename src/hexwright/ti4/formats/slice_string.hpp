// Slices as tile ids, in a pool's string, a draft's file or a report's table.
#pragma once

#include "hexwright/text/lines.hpp"
#include "hexwright/ti4/draft/slices.hpp"
#include "hexwright/ti4/formats/spelling.hpp"

namespace hexwright::ti4 {

enum class SliceDialect : std::uint8_t { tts, async, miltydraft };
inline constexpr Names<3> slice_dialect_names{"tts", "async", "miltydraft"};

std::string write_slices(const std::vector<Slice>& slices, SliceDialect dialect);

std::optional<DraftKind> kind_with_slices_of(std::size_t tiles);

/// One slice's ids. Throws InputError at `place`, with each id's column if it has a line.
Slice read_slice(const std::vector<text::Token>& ids, DraftKind kind, text::Place place,
                 const Lexicon& lexicon);

/// A slice's name, as it may be shown.
std::string clean_label(std::string_view label);

/// Throws InputError if a row of a report's table holds a slice that is not one of these.
void compare_rows(const std::vector<text::Line>& lines, const std::vector<Slice>& slices,
                  const text::Source& source);

}  // namespace hexwright::ti4
