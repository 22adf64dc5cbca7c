// One word of a map string, in every dialect.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "hexwright/text/lines.hpp"
#include "hexwright/ti4/board/galaxy.hpp"

namespace hexwright::ti4 {

enum class Dialect : std::uint8_t { tts, ttpg, async, keeganw };
inline constexpr Names<4> dialect_names{"tts", "ttpg", "async", "keeganw"};

struct Word {
  enum class Sense : std::uint8_t {
    plain,
    zero,      ///< A home or a hole: only the whole map can tell. `cell` says home.
    unfilled,  ///< A slot that its author left open. `cell` says hole.
  };

  Cell cell;  ///< A tile's kind is the one that its role suggests.
  Sense sense = Sense::plain;
  bool braced = false;  ///< `{n}`, which names the centre.
  bool dashed = false;  ///< `83A-2`, which only keeganw writes.
};

/// Any dialect, in any letter case. Throws InputError at `place`.
Word read_word(std::string_view word, const text::Place& place);

/// A tile's id, padded or not. Throws InputError at `place`.
Tile read_tile(std::string_view word, const text::Place& place);

std::string spell_cell(const Cell& cell, Dialect dialect);

/// Whether most of a line's words are, or are mistyped, words of a map string.
bool resembles_tiles(std::string_view line);

/// Cuts a line at spaces, commas and the like, and drops brackets and quotes round the words.
std::vector<text::Token> split_tiles(std::string_view line);

}  // namespace hexwright::ti4
