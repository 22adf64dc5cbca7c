#include "hexwright/terra/show/advice_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/draw/terminal.hpp"
#include "hexwright/terra/formats/game_commands.hpp"
#include "hexwright/terra/formats/write_game.hpp"
#include "hexwright/terra/show/game_log.hpp"
#include "hexwright/terra/show/report.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

std::string expectations_table(const GameReview& review) {
  std::vector<std::vector<std::string>> rows{{"Expected VP after"}};
  for (const rules::FactionId id : review.factions) rows[0].emplace_back(rules::faction_titles[id]);
  for (const ReviewedMove& move : review.moves) {
    if (rows.back()[0] != move.stage) rows.emplace_back();
    rows.back() = {move.stage};
    for (const double vp : move.expected) rows.back().push_back(fmt::format("{:.0f}", vp));
  }
  return draw::format_table(rows);
}

std::string dearest_moves_text(const GameReview& review) {
  constexpr std::size_t most_listed = 10;
  constexpr double worth_listing = 1;
  std::vector<const ReviewedMove*> dear;
  for (const ReviewedMove& move : review.moves) {
    if (move.cost >= worth_listing) dear.push_back(&move);
  }
  if (dear.empty()) return "No move seems to have cost as much as 1 VP.\n";
  std::stable_sort(dear.begin(), dear.end(), [](auto* a, auto* b) { return a->cost > b->cost; });
  dear.resize(std::min(dear.size(), most_listed));
  std::string text = "The moves that seem to have cost most\n";
  for (const ReviewedMove* move : dear) {
    text += fmt::format("\n{:.1f} VP: the {}, {}, row {}\n{}{}", move->cost,
                        rules::faction_titles[move->faction], text::to_lower(move->stage),
                        move->row, paragraph("Played: " + move->played.text + '.'),
                        paragraph("Better: " + move->better.text + '.'));
  }
  return text;
}

}  // namespace

const std::string_view advice_caution =
    "This is the bots' view. They play some factions better than people do and some worse, and a "
    "difference of under 1 VP means little.";

const std::string_view review_caution =
    "A search that disagrees with an expert is not always right. It sees a few turns ahead, and "
    "undervalues plans that its bots do not play. Take a costly move as one to look at again, and "
    "ignore costs of under 2 VP.";

ToldMove::ToldMove(const rules::Game& game, rules::Seat seat, const rules::Move& move) {
  const rules::TriedMove tried(game, seat, move);
  line = line_of(tried.passage());
  text = order_text(tried.passage());
  hexes = hexes_touched(tried.passage());
  for (const rules::Action& action : move) commands.push_back(write_command(action, game));
}

Advice advice_on_move(const rules::Game& game, rules::Seat seat) {
  Advice advice{game.players[seat].faction->id, seat};
  for (const bots::AdvisedMove& each : bots::advise_move(game, seat)) {
    advice.moves.push_back({each, ToldMove(game, seat, each.move)});
  }
  return advice;
}

Advice advice_on_faction(const Replay& record, std::uint64_t seed,
                         const search::Observer& observer) {
  Advice advice{.seat = static_cast<int>(record.history.setup.seats.size()), .seed = seed};
  for (const bots::AdvisedFaction& each : bots::advise_faction(record, seed, observer)) {
    Advice::Entry& entry = advice.moves.emplace_back(Advice::Entry{each, {}, each.faction});
    entry.line = fmt::format("setup {}", rules::faction_ids[each.faction]);
    entry.text = fmt::format("Choose the {}", rules::faction_titles[each.faction]);
  }
  return advice;
}

ReviewedMove reviewed(const bots::Decision& decision, bots::Value cost, const rules::Move& better) {
  const rules::Game& game = decision.before;
  // The answers to a round's last offers still belong to it.
  rules::Game staged = game;
  if (!game.offers.empty()) staged.phase = rules::Phase::turns;
  return {decision.row,
          decision.passage,
          decision.seat,
          game.players[decision.seat].faction->id,
          stage_text(staged),
          {game, decision.seat, decision.played},
          {game, decision.seat, better},
          bots::in_whole_vp(cost),
          decision.expected};
}

std::string advice_text(const Advice& advice) {
  constexpr std::size_t most_moves = 8;
  std::string text = advice.faction
                         ? fmt::format("For the {}\n", rules::faction_titles[*advice.faction])
                         : fmt::format("The faction for seat {}\n", advice.seat + 1);
  const std::size_t count =
      advice.faction ? std::min(advice.moves.size(), most_moves) : advice.moves.size();
  for (std::size_t place = 0; place < count; ++place) {
    const Advice::Entry& move = advice.moves[place];
    text += advice.faction
                ? fmt::format("\n{:.1f} VP  {}\n{}", move.vp, move.line, paragraph(move.text + '.'))
                : fmt::format("{:6.1f} VP  {}\n", move.vp, move.line);
  }
  return text + '\n' +
         paragraph(fmt::format("The first figure is the final VP that the bots expect. The others "
                               "are lower by what the player loses, and the rivals gain. {}",
                               advice_caution));
}

std::string review_text(const GameReview& review) {
  return text::join(
      {expectations_table(review), dearest_moves_text(review), paragraph(review_caution)}, "\n");
}

}  // namespace hexwright::terra
