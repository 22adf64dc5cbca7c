// One word of a map string, in every dialect.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hexwright/text/lines.hpp"
#include "hexwright/text/talk.hpp"
#include "hexwright/ti4/board/galaxy.hpp"

namespace hexwright::ti4 {

enum class Dialect : std::uint8_t {
  tts,
  ttpg,
  async,
  keeganw,
  exact,  ///< Our own, which loses nothing: `ttpg`, with AsyncTI4's ids for homes that need them.
};
inline constexpr Names<4> dialect_names{"tts", "ttpg", "async", "keeganw"};

/// The tool that wrote a text. Only the last two give some ids a meaning of their own.
enum class Author : std::uint8_t { tts, ttpg, async, keeganw, miltydraft, lab, bga };
inline constexpr Names<7> author_names{"tts",        "ttpg", "async", "keeganw",
                                       "miltydraft", "lab",  "bga"};

/// What the words of a text can mean.
struct Lexicon {
  Catalogue catalogue;
  std::optional<Author> author;
};

struct Word {
  enum class Sense : std::uint8_t {
    plain,
    zero,      ///< A home or a hole: only the whole map can tell. `cell` says home.
    unfilled,  ///< A slot that its author left open. `cell` says hole.
  };

  Cell cell;  ///< A tile's kind is the one that its role suggests.
  Sense sense = Sense::plain;
  bool braced = false;    ///< `{n}`, which names the centre.
  bool dashed = false;    ///< `83A-2`, which only keeganw writes.
  Tile in_lab = nullptr;  ///< What ti4-lab would mean by it, if that is another tile.
};

/// Any dialect, in any letter case. Throws InputError at `place`.
Word read_word(std::string_view word, const text::Place& place, const Lexicon& lexicon = {});

/// A tile's id, padded or not. Throws InputError at `place`.
Tile read_tile(std::string_view word, const text::Place& place, const Lexicon& lexicon = {});

/// The published tile that some tool means by an id in capitals, or null.
Tile find_in_any_dialect(std::string_view id, const Catalogue& catalogue);

std::string spell_cell(const Cell& cell, Dialect dialect);

/// Whether a word is, or is a mistyped, word of a map string.
bool resembles_tile(std::string_view word);

/// For telling lines of tiles from the talk round them.
text::DataShape tile_words(int several);

/// Whether a line holds tiles, and not a title that has a number or two.
bool resembles_tiles(std::string_view line);

/// Cuts a line at spaces, commas and the like, and drops brackets and quotes round the words.
std::vector<text::Token> split_tiles(std::string_view line);

}  // namespace hexwright::ti4
