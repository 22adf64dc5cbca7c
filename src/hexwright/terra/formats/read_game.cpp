#include "hexwright/terra/formats/read_game.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "hexwright/core/check.hpp"
#include "hexwright/terra/formats/game_commands.hpp"
#include "hexwright/terra/formats/record_entries.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

using rules::Action;
using rules::Fault;
using rules::Phase;
using rules::Seat;
using rules::Verb;

std::string values_of(const rules::Player& player) {
  return fmt::format("{} VP, {} C, {} W, {} P, {}/{}/{} PW, {}", player.vp, player.coins,
                     player.workers, player.priests, player.bowls.first, player.bowls.second,
                     player.bowls.third, fmt::join(player.cults.values, "/"));
}

/// Whether a player may say it outside their turn.
bool can_come_late(const Action& action) {
  const Verb verb = action.verb();
  return verb == Verb::leech || verb == Verb::decline || verb == Verb::step_up ||
         verb == Verb::unlock || verb == Verb::buy_token ||
         (verb == Verb::waive && action.what<rules::Right>() == rules::Right::token);
}

/// Plays entries, and supplies what a record leaves unsaid: the ends of turns, and in a command
/// list the automatic steps.
class Replayer {
 public:
  Replayer(const text::Source& source, Replay& replay, bool is_ledger)
      : source_(source),
        replay_(replay),
        game_(replay.land, replay.history.setup),
        is_ledger_(is_ledger) {}

  void play(const RecordEntry& entry) {
    const Seat seat = seat_of(entry);
    const std::vector<text::Token> commands = text::split(entry.commands, ".");
    row_values_ = entry.values;
    if (!is_ledger_) ++row_;
    play_commands(seat, commands, entry.line);
    if (entry.values.empty()) return;
    if (commands.empty()) play_unspoken(seat, entry);
    if (game_.current == seat && game_.players[seat].spades == 0) try_ending_turn();
    ++row_;
    const std::string computed = values_of(game_.players[seat]);
    // A row in brackets stands before the row that causes it.
    if (computed != entry.values && !entry.commands.starts_with('[') && !replay_.mismatch) {
      replay_.mismatch = {row_, entry.line, entry.faction, entry.values, computed};
    }
  }

  void finish() {
    if (is_ledger_) return;
    try_ending_turn();
    catch_up();
  }

 private:
  [[nodiscard]] Seat seat_of(const RecordEntry& entry) const {
    for (Seat seat = 0; seat < game_.seats(); ++seat) {
      if (game_.players[seat].faction->id == entry.faction) return seat;
    }
    throw text::InputError(
        fmt::format("the {} are not in this game", rules::faction_titles[entry.faction]),
        source_.at(entry.line));
  }

  /// Changes nothing if it fails.
  Fault attempt(Seat seat, const Action& action) {
    rules::Game next = game_;
    const Fault fault = rules::apply(next, seat, action);
    if (failed(fault)) return fault;
    HEXWRIGHT_CHECK(next.is_consistent());
    game_ = next;
    replay_.history.deeds.push_back({seat, action});
    replay_.rows_of_deeds.push_back(is_ledger_ ? row_ + 1 : row_);
    return fault;
  }

  [[noreturn]] void refuse(Seat seat, std::string_view what, Fault fault, int line) const {
    throw text::InputError(
        fmt::format("the {} cannot {}: {}", rules::faction_titles[game_.players[seat].faction->id],
                    what, rules::rule_broken(fault)),
        source_.at(line));
  }

  [[nodiscard]] bool turn_is_open() const {
    return game_.phase == Phase::turns && game_.turn.started;
  }
  bool try_ending_turn() {
    return turn_is_open() && !failed(attempt(game_.current, Action(Verb::end_turn)));
  }
  void end_turn() {
    if (!turn_is_open()) return;
    const Fault fault = attempt(game_.current, Action(Verb::end_turn));
    if (failed(fault)) refuse(game_.current, "end their turn", fault, turn_line_);
  }

  /// Takes the automatic steps that are due. Offers to full bowls need no answer, and the site does
  /// not wait for a second cult step or token.
  void catch_up(bool overtakes_choices = false) {
    while (game_.phase != Phase::turns && !game_.offers.empty()) {
      const rules::Offer offer = game_.offers[0];
      if (game_.players[offer.to].bowls.room() > 0) return;
      if (failed(attempt(offer.to, Action::answer(false, offer.power, offer.from)))) return;
    }
    const auto next_step = [&] {
      rules::Game game = game_;
      for (rules::Player& player : game.players) {
        if (overtakes_choices && !is_of_base_game(player.faction->id)) {
          player.single_steps = player.token_offers = 0;
        }
      }
      return rules::next_automatic(game);
    };
    while (const std::optional<rules::Deed> deed = next_step()) {
      if (failed(attempt(deed->seat, deed->action))) return;
    }
  }

  void play_commands(Seat seat, const std::vector<text::Token>& commands, int line) {
    for (std::size_t index = 0; index < commands.size(); ++index) {
      const std::string_view command = text::trim(commands[index].text);
      if (command.empty()) continue;
      const std::optional<Action> action = read_command(command, game_, seat, source_.at(line));
      if (!action) continue;
      if (is_ledger_ && index > 0 && action->verb() >= Verb::collect_reward) {
        begin_mid_row(seat, *action, command, line);
        continue;
      }
      // The site reads "build A1. transform B2" as transforming both and then building.
      const std::string_view next =
          index + 1 < commands.size() ? text::trim(commands[index + 1].text) : "";
      const rules::Player& player = game_.players[seat];
      if (action->verb() == Verb::build && player.spades > 0 &&
          text::to_lower(next).starts_with("transform")) {
        const Terrain home = player.home;
        if (game_.terrain[action->site()] != home) {
          play(seat, Action::transform(action->site(), home), command, line);
        }
        play_commands(seat, {commands[++index]}, line);
      }
      play(seat, *action, command, line);
    }
  }

  /// Rewards, income and scoring can begin in the middle of anyone's row, which then stands for
  /// that of the first to be paid.
  void begin_mid_row(Seat seat, const Action& step, std::string_view command, int line) {
    end_turn();
    if (game_.phase == Phase::income) {
      const auto is_due = [&](Seat each) {
        const rules::Player& player = game_.players[each];
        return step.verb() == Verb::collect_reward ? player.reward_due : player.income_due;
      };
      const auto* first = std::find_if(game_.order.begin(), game_.order.end(), is_due);
      return play(first == game_.order.end() ? seat : *first, step, command, line);
    }
    // Scores come in no fixed order. If this one is another's, it is paid before the next kind.
    if (values_of(game_.players[seat]) != row_values_) return play(seat, step, command, line);
    unclaimed_score_ = step;
  }

  void pay_unclaimed_score(const Action& next) {
    if (!unclaimed_score_ || next == unclaimed_score_ || next.verb() < Verb::score_final_tile) {
      return;
    }
    const Action score = *unclaimed_score_;
    unclaimed_score_.reset();
    for (Seat seat = 0; seat < game_.seats(); ++seat) {
      if (failed(attempt(seat, score))) return;
    }
  }

  void play(Seat seat, const Action& action, std::string_view command, int line) {
    const Verb verb = action.verb();
    if (verb == Verb::end_turn) {
      if (seat == game_.current) end_turn();
      return;
    }
    pay_unclaimed_score(action);
    const bool may_wait = can_come_late(action);
    if (may_wait && seat != game_.current) try_ending_turn();
    if (!may_wait && verb != Verb::drop_out) {
      const bool has_passed = !is_ledger_ && game_.players[seat].passed && line != turn_line_;
      if (seat != game_.current || has_passed || verb >= Verb::collect_reward) end_turn();
      if (!is_ledger_) catch_up(/*overtakes_choices=*/true);
    }
    Fault fault = attempt(seat, action);
    // A reward or an income may have to bring what is chosen here.
    if (fault == Fault::not_owed && may_wait && !is_ledger_) {
      try_ending_turn();
      catch_up();
      fault = attempt(seat, action);
    }
    // The last player left takes turn after turn, and a command list need not say where one ends.
    const bool is_over = fault == Fault::no_action_left || fault == Fault::build_elsewhere;
    if (is_over && !is_ledger_ && line != turn_line_ && try_ending_turn() &&
        game_.current == seat) {
      fault = attempt(seat, action);
    }
    if (failed(fault)) refuse(seat, text::in_quotes(command), fault, line);
    if (seat == game_.current) turn_line_ = line;
    if (verb == Verb::pick_colour) try_ending_turn();
  }

  /// The rows of a player who has dropped out have no commands.
  void play_unspoken(Seat seat, const RecordEntry& entry) {
    const rules::Player& player = game_.players[seat];
    if (!player.dropped) return;
    const Action income(player.reward_due ? Verb::collect_reward : Verb::collect_income);
    play(seat, game_.phase == Phase::income ? income : entry.final_step, "collect", entry.line);
  }

  const text::Source& source_;
  Replay& replay_;
  rules::Game game_;
  bool is_ledger_;
  int row_ = 0;
  std::string row_values_;
  std::optional<Action> unclaimed_score_;
  int turn_line_ = 0;  ///< The last on which the player whose turn it is did something.
};

EnumSet<Terrain> colours_picked(const std::vector<RecordEntry>& entries) {
  EnumSet<Terrain> picked;
  for (const RecordEntry& entry : entries) {
    for (const text::Token& word : text::split(entry.commands, " .")) {
      if (const auto colour = terrain_called(word.text)) picked.add(*colour);
    }
  }
  return picked;
}

}  // namespace

Replay read_game(const text::Source& source, const std::optional<Map>& map, Seating seating) {
  const RecordEntries record = read_entries(source);
  const int open_seats = seating == Seating::may_be_open && record.first_move_line == 0
                             ? record.header.open_seats()
                             : 0;
  const rules::Setup setup = record.header.setup(record.first_move_line, open_seats);
  const bool is_ledger = record.rows > 0;
  Replay replay{.land = rules::Land(map ? *map : record.header.map()),
                .history = {setup},
                .rows = is_ledger ? record.rows : static_cast<int>(record.entries.size())};
  if (open_seats > 0) {
    replay.open = {open_seats, record.header.start_vp(), colours_picked(record.entries)};
    return replay;
  }
  Replayer replayer(source, replay, is_ledger);
  try {
    for (const RecordEntry& entry : record.entries) replayer.play(entry);
    replayer.finish();
  } catch (const text::InputError&) {
    if (!replay.mismatch) throw;
  }
  return replay;
}

}  // namespace hexwright::terra
