// Game records from terra.snellman.net: the ledger on a game's page, or a list of commands.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "hexwright/terra/rules/history.hpp"
#include "hexwright/text/lines.hpp"

namespace hexwright::terra {

/// A ledger's row whose values are not those that its commands lead to.
struct Mismatch {
  int row = 0;  ///< From 1.
  int line = 0;
  rules::FactionId faction{};
  std::string ledger;  ///< Such as "23 VP, 12 C, 5 W, 0 P, 1/11/0 PW, 1/0/1/0".
  std::string computed;
};

struct Replay {
  rules::Land land;
  rules::History history;
  int rows = 0;                      ///< Of a ledger; of a command list, the lines with moves.
  std::optional<Mismatch> mismatch;  ///< The first.
  std::vector<int> rows_of_deeds;    ///< From 1.

  /// What a record says of the seats that have no faction yet.
  struct OpenSeats {
    int count = 0;
    rules::StartVp start_vp;
    EnumSet<Terrain> picked;  ///< Colours that factions of Fire & Ice have taken.
  } open;
};

/// Whether a record may stop before all its factions are chosen. It then has no moves.
enum class Seating : std::uint8_t { full, may_be_open };

/// Plays the record as far as it goes. `map` takes the place of the one that it names.
///
/// Throws InputError for what cannot be read, and for an illegal move. After a mismatch, which is
/// the likelier cause, an illegal move only ends the replay.
Replay read_game(const text::Source& source, const std::optional<Map>& map = {},
                 Seating seating = Seating::full);

}  // namespace hexwright::terra
