// Pools of slices, as other tools write and read them.
#pragma once

#include "hexwright/text/lines.hpp"
#include "hexwright/ti4/draft/slices.hpp"
#include "hexwright/ti4/formats/spelling.hpp"

namespace hexwright::ti4 {

enum class SliceDialect : std::uint8_t { tts, async, miltydraft };
inline constexpr Names<3> slice_dialect_names{"tts", "async", "miltydraft"};

/// The most that the Tabletop Simulator mod takes.
inline constexpr int max_tts_slices = 9;

// These label the strings in a report.
inline constexpr std::string_view tts_label = "Tabletop Simulator:";
inline constexpr std::string_view async_label = "AsyncTI4:";

std::string write_slices(const std::vector<Slice>& slices, SliceDialect dialect);

struct ReadPool {
  std::vector<Slice> slices;
  std::vector<std::string> labels;    ///< One for each slice; it may be empty.
  std::vector<std::string> factions;  ///< As they were written.
};

/// Any of the three dialects, Tabletop Simulator's `slices=...&labels=...&factions=...`, a ti4-lab
/// tournament list, or our own report. Throws InputError.
ReadPool read_pool(const text::Source& source, DraftKind kind = DraftKind::milty,
                   const Lexicon& lexicon = {});

/// One slice's ids. Throws InputError at `place`, with each id's column if it has a line.
Slice read_slice(const std::vector<text::Token>& ids, DraftKind kind, text::Place place,
                 const Lexicon& lexicon);

/// A slice's name, as it may be shown.
std::string clean_label(std::string_view label);

/// Throws InputError if a row of a report's table holds a slice that is not one of these.
void compare_rows(const std::vector<text::Line>& lines, const std::vector<Slice>& slices,
                  const text::Source& source);

}  // namespace hexwright::ti4
