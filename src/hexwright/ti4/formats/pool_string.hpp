// Pools of slices, as other tools write and read them.
#pragma once

#include "hexwright/ti4/formats/slice_string.hpp"

namespace hexwright::ti4 {

/// The most that the Tabletop Simulator mod takes.
inline constexpr int max_tts_slices = 9;

// These label the strings in a report.
inline constexpr std::string_view tts_label = "Tabletop Simulator:";
inline constexpr std::string_view async_label = "AsyncTI4:";

struct ReadPool {
  std::vector<Slice> slices;
  std::vector<std::string> labels;    ///< One for each slice; it may be empty.
  std::vector<std::string> factions;  ///< As they were written.
  DraftKind kind = DraftKind::milty;
};

/// Any of the three dialects, a spreadsheet, another site's link, list or JSON, or our own report.
/// With no `kind`, the size of the slices tells it. Throws InputError.
ReadPool read_pool(const text::Source& source, std::optional<DraftKind> kind = DraftKind::milty,
                   const Lexicon& lexicon = {});

}  // namespace hexwright::ti4
