#include "hexwright/dorf/formats/game_edits.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/dorf/formats/board_file.hpp"
#include "hexwright/dorf/formats/game_file.hpp"
#include "hexwright/dorf/rules/wording.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::dorf {
namespace {

auto find_in_hand(const Game& game, const Tile& tile, std::size_t from = 0) {
  return std::find_if(
      game.next.begin() + static_cast<std::ptrdiff_t>(std::min(from, game.next.size())),
      game.next.end(), [&](const Piece& held) { return held.tile().form() == tile.form(); });
}

/// The game passes over a tile of the hand only if that has no valid move.
int discards_before(const Game& game, const Tile& tile) {
  if (game.next.empty()) return 0;
  const auto refusal = [](const std::string& cause) {
    return text::InputError(cause, {.field = "edges"},
                            "check its edges, or give the hand that the game shows as `next`");
  };
  const auto held = find_in_hand(game, tile);
  if (held == game.next.end()) {
    std::vector<std::string> names;
    for (const Tile& each : tiles_of(game.next)) names.push_back(each.letters());
    throw refusal(
        fmt::format("{} is not in the hand, which holds {}", tile.letters(), text::list_of(names)));
  }
  for (auto earlier = game.next.begin(); earlier != held; ++earlier) {
    if (!has_valid_move(game.board, earlier->tile())) continue;
    throw refusal(fmt::format("{} comes before {} in the hand, and has a valid move",
                              earlier->tile().letters(), tile.letters()));
  }
  return static_cast<int>(held - game.next.begin());
}

std::ptrdiff_t ordinal_of(const Board& board, Axial at) {
  return std::find(board.order().begin(), board.order().end(), board.find(at)) -
         board.order().begin();
}

Kind kind_for(const Piece& piece, std::optional<Kind> asked) {
  std::vector<std::string> names;
  Kind only{};
  for (const Kind kind : all_kinds) {
    if (!piece.segments.has(kind)) continue;
    if (asked ? kind == *asked : kind == piece.quest) return kind;
    names.emplace_back(name_of(kind));
    only = kind;
  }
  if (names.empty()) {
    throw text::InputError("the tile is bare grass, which has no quest", {.field = "at"},
                           "choose another tile");
  }
  if (!asked && names.size() == 1) return only;
  throw text::InputError(asked ? fmt::format("the tile has no {}", name_of(*asked))
                               : "the tile has more than one kind of group",
                         {.field = "kind"}, "give " + text::list_of(names, "or"));
}

/// Spreads the difference over the group's segments, from the newest tile back.
void resize_group(const Game& game, GroupId group, int count, std::vector<Piece>& pieces) {
  int missing = count - game.groups[group].size;
  for (int i = game.board.size() - 1; i >= 0 && missing != 0; --i) {
    Segments resized;
    game.groups.for_each_on(game.board.order()[i], [&](GroupId id, Segment segment) {
      // A station's one segment counts for both its kinds, so it is left alone.
      if (id == group && segment.terrain != Terrain::station) {
        const int units = std::clamp(segment.units + missing, 0, max_units);
        missing -= units - segment.units;
        segment.units = static_cast<std::int16_t>(units);
      }
      resized.add(segment);
    });
    pieces[i].segments = resized;
  }
  if (missing == 0) return;
  throw text::InputError(fmt::format("the group's tiles cannot hold {}", with_commas(count)),
                         {.field = "count"},
                         fmt::format("check the board; by Hexwright's count they hold {}",
                                     with_commas(game.groups[group].size)));
}

}  // namespace

Piece recognise(const Game& game, const Piece& typed, std::size_t from) {
  const auto held = find_in_hand(game, typed.tile(), from);
  if (held == game.next.end()) return typed;
  Piece piece = held->turned_to(typed.tile());
  if (!typed.is_guessed) {
    piece.segments = typed.segments;
    piece.is_guessed = false;
  }
  if (typed.quest && (typed.aim || typed.quest != piece.quest)) {
    piece.quest = typed.quest;
    piece.aim = typed.aim;
  }
  return piece;
}

std::vector<QuestChange> make_move(Game& game, Axial at, const Piece& typed,
                                   const text::Place& place) {
  const int discards = discards_before(game, typed.tile());
  check_addition(game.board, {at, typed.tile()}, place);
  Piece piece = recognise(game, typed);
  if (piece.quest && !piece.aim) {
    piece.aim = likely_aim(game, Frontier(game.board, game.groups), piece);
    game.warnings.push_back(fmt::format(
        "the new quest's target is guessed as at least {}; correct it if the game shows another",
        with_commas(piece.aim->target)));
  }
  for (int tile = 0; tile < discards; ++tile) discard(game);
  if (!game.next.empty()) game.next.erase(game.next.begin(), game.next.begin() + discards + 1);
  lay(game, at, piece);
  std::vector<QuestChange> ended = settle(game);
  check_quests(game, place);
  return ended;
}

void remove_tile(Game& game, Axial at, const text::Place& place) {
  check_removal(game.board, at, place);
  std::vector<Placement> placements = game.board.placements();
  std::vector<Piece> pieces = game.pieces();
  const std::ptrdiff_t ordinal = ordinal_of(game.board, at);
  const int moves = pieces[ordinal].is_preplaced ? 0 : 1;
  const int perfect = game.board.perfect_around(game.board.find(at));
  const std::int64_t score_before = game.score_by_count();
  placements.erase(placements.begin() + ordinal);
  pieces.erase(pieces.begin() + ordinal);
  game.rebuild(placements, pieces);

  Standing& standing = game.standing;
  standing.score = std::max<std::int64_t>(standing.score + game.score_by_count() - score_before, 0);
  if (standing.stack) standing.stack = std::max(*standing.stack + moves - perfect, 0);
  if (standing.moves_left) standing.moves_left = std::min(*standing.moves_left + moves, max_count);
  if (standing.quests_fulfilled() + standing.quests_failed > 0) {
    game.warnings.emplace_back("if this tile ended a quest, put that quest back");
  }
}

void edit_quest(Game& game, const QuestEdit& edit) {
  if (!game.board.at(edit.at).filled) {
    throw text::InputError("there is no tile at " + position_name(edit.at), {.field = "at"},
                           "give a tile's position");
  }
  std::vector<Piece> pieces = game.pieces();
  Piece& piece = pieces[ordinal_of(game.board, edit.at)];
  piece.aim = edit.aim;
  if (edit.aim) {
    piece.quest = kind_for(piece, edit.kind);
    const GroupId id = game.group_of({edit.at, *piece.quest});
    Group group = game.groups[id];
    group.size = edit.count.value_or(group.size);
    if (verdict_on(*edit.aim, group) != Verdict::open) {
      throw group.is_closed()
          ? text::InputError("the group is closed, so its quest would have ended", {.field = "at"},
                             "check the tiles around it")
          : text::InputError(fmt::format("the group has {}, so the quest would have ended",
                                         with_commas(group.size)),
                             {.field = "target"},
                             "give a higher target, or the count that the game shows");
    }
    resize_group(game, id, group.size, pieces);
  }
  game.rebuild(game.board.placements(), pieces);
  check_quests(game, {.field = "count"});
}

}  // namespace hexwright::dorf
