// The lines of a game record that come before its first move.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hexwright/terra/rules/game.hpp"
#include "hexwright/text/lines.hpp"

namespace hexwright::terra {

/// The site's id for the original map with the starting VP of 2017.
inline constexpr std::string_view original_2017_id = "91645cdb135773c2a7a50e5ca9cb18af54c664c4";

class GameHeader {
 public:
  explicit GameHeader(const text::Source& source) : source_(source) {}

  /// False if it is not a `##` line, which the site takes for a comment. These are read first.
  bool read_note(const text::Line& line);
  /// False if it is not a line of a header, in a ledger's wording or a command list's.
  bool read(const text::Line& line);
  void add_seat(rules::FactionId faction, std::optional<int> start_vp, int line);
  /// The bonus tiles were laid out for that player too.
  void add_empty_seat(int line);

  /// The map that the record names. Throws InputError if that is not known.
  [[nodiscard]] Map map() const;
  /// Throws InputError, at `line`, if the header does not make a game.
  [[nodiscard]] rules::Setup setup(int line, int open_seats) const;
  /// Those that the bonus tiles, and any `player` lines, are laid out for, and nobody has taken.
  [[nodiscard]] int open_seats() const;
  /// For the next seat.
  [[nodiscard]] rules::StartVp start_vp() const;

 private:
  [[nodiscard]] EnumSet<rules::Bonus> bonuses() const;
  void check_room_for_seat(int line) const;
  void notice_options(std::string_view talk, int line);
  void read_option(std::string_view name, int line);
  void read_final_tile(std::string_view name, int line);
  void check_fire_and_ice(const text::Place& place) const;
  void set_scoring(int round, std::string_view code, int line);

  const text::Source& source_;
  std::optional<Map> terrain_;
  std::string map_id_;
  int map_line_ = 0;
  int empty_seats_ = 0;
  int players_named_ = 0;
  bool vp_of_2017_ = false;
  std::vector<int> vp_by_seat_;
  std::string drafts_option_;  ///< One that names a draft of the Shapeshifters and Riverwalkers.
  int drafts_line_ = 0;
  rules::Setup setup_;
  std::array<bool, rules::last_round> has_scoring_{};
  EnumSet<rules::Bonus> removed_;
  /// The last line that names each option without setting it, or 0.
  std::array<int, rules::all_options.size()> option_talked_of_{};
};

}  // namespace hexwright::terra
