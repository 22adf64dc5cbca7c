// Pools of slices, as other tools write and read them.
#pragma once

#include "hexwright/text/lines.hpp"
#include "hexwright/ti4/draft/slices.hpp"

namespace hexwright::ti4 {

enum class SliceDialect : std::uint8_t { tts, async, miltydraft };
inline constexpr Names<3> slice_dialect_names{"tts", "async", "miltydraft"};

/// Labels the line that `read_slices` reads in a report of a pool.
inline constexpr std::string_view tts_label = "Tabletop Simulator:";

std::string write_slices(const std::vector<Slice>& slices, SliceDialect dialect);

/// Any of the three dialects. Throws InputError.
std::vector<Slice> read_slices(const text::Source& source);

}  // namespace hexwright::ti4
