// A game from one of Dorfromantik's saves, checked against the save's own counters.
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "hexwright/dorf/formats/board_file.hpp"
#include "hexwright/dorf/formats/game_file.hpp"
#include "hexwright/dorf/formats/read_game.hpp"
#include "hexwright/dorf/formats/save_decoder.hpp"
#include "hexwright/dorf/rules/wording.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::dorf {
namespace {

constexpr std::size_t max_save_bytes = std::size_t{256} << 20;

/// Gives each tile of an unknown kind the edges that its known neighbours show it.
void guess_unknown_tiles(std::vector<SavedTile>& tiles, Game& game) {
  if (std::all_of(tiles.begin(), tiles.end(), [](const SavedTile& each) { return each.piece; })) {
    return;
  }
  Board known;
  for (const SavedTile& each : tiles) {
    if (each.piece && !known.at(each.at).filled) known.place({each.at, each.piece->tile()});
  }
  std::vector<Axial> guessed;
  for (SavedTile& each : tiles) {
    if (each.piece) continue;
    const Surround& around = known.at(each.at).around;
    Tile tile;
    for (int side = 0; side < sides; ++side) {
      if (around.has(side)) tile.edges[side] = around.at(side);
    }
    each.piece = Piece(tile);
    guessed.push_back(each.at);
  }
  game.warnings.push_back(fmt::format(
      "Hexwright does not know the kind of {}; such a tile gets the edges that its neighbours show "
      "it, and grass elsewhere, so advice beside it may be wrong",
      positions_in_words(guessed)));
}

/// A pre-placed tile has a seed near the save's own for them. So may an early tile, near the start.
void mark_preplaced_tiles(SaveDecoder& save, std::vector<SavedTile>& tiles) {
  constexpr int seed_spread = 1'000;
  constexpr int nearest_start = 5;
  const auto seed = save.number_if_any(save.root(), "preplacedTileSeed");
  for (SavedTile& each : tiles) {
    each.piece.value().is_preplaced = seed && each.seed &&
                                      std::abs(std::int64_t{*each.seed} - *seed) <= seed_spread &&
                                      hex::distance(each.at, {}) >= nearest_start;
  }
}

/// Gives a tile its open quest. False if it has no segment to carry that.
bool attach_quest(Piece& piece, const SavedTile& saved) {
  if (saved.kind) piece.quest = saved.kind;
  if (piece.quest && !piece.segments.has(*piece.quest)) piece.quest.reset();
  if (piece.quest) piece.aim = saved.aim;
  return piece.aim.has_value() == saved.aim.has_value();
}

/// Finds a mode's difficulty from the targets of its open quests, since a save does not name it.
class DifficultyFinder {
 public:
  /// For a quest tile that is about to be laid, or is in the hand.
  void note(const Game& game, const SavedTile& saved) {
    if (!saved.aim || saved.aim->goal != Goal::at_least || saved.quest_level <= 0 ||
        game.standing.mode == Mode::classic || clues_.size() == most_clues) {
      return;
    }
    const Frontier frontier(game.board, game.groups);
    clues_.push_back({saved.kind.value(),
                      size_of_open_group(game.groups, frontier, saved.kind.value()),
                      std::min(saved.quest_level, max_count), saved.aim->target});
  }

  /// The one that gives the most targets exactly. `usual` wins a tie.
  [[nodiscard]] int best(int usual) const {
    constexpr int step = 25;
    constexpr int hardest = 2'000;
    const auto merit = [&](int difficulty) {
      const auto exact = std::count_if(clues_.begin(), clues_.end(), [&](const Clue& clue) {
        return target_for(clue.kind, Goal::at_least, clue.reference, {clue.level, difficulty}) ==
               clue.target;
      });
      return std::pair(exact, -std::abs(difficulty - usual));
    };
    int best = usual;
    for (int difficulty = 0; difficulty <= hardest; difficulty += step) {
      if (merit(difficulty) > merit(best)) best = difficulty;
    }
    return best;
  }

 private:
  static constexpr std::size_t most_clues = 20;
  struct Clue {
    Kind kind;
    int reference;
    int level;
    int target;
  };
  std::vector<Clue> clues_;
};

/// The game allows no illegal pair, so one means a misread edge. It is mended, so that the board
/// can still be written and read again.
void lay_tiles(const std::vector<SavedTile>& tiles, const text::Source& source, Game& game,
               DifficultyFinder& difficulty) {
  std::vector<Axial> mended;
  std::vector<Axial> lost_quests;
  for (const SavedTile& each : tiles) {
    if (game.board.at(each.at).filled) {
      throw nrbf::Damaged("two tiles lie at " + position_name(each.at));
    }
    Piece piece = each.piece.value();
    Placement placement{each.at, piece.tile()};
    while (const auto side = game.board.illegal_side(placement)) {
      placement.tile.edges[*side] = game.board.at(each.at).around.at(*side);
    }
    if (placement.tile != piece.tile()) {
      mended.push_back(each.at);
      piece.segments = guess_segments(placement.tile);
      piece.is_guessed = true;
    }
    if (!attach_quest(piece, each)) lost_quests.push_back(each.at);
    if (!piece.is_preplaced) difficulty.note(game, each);
    game.set_up(each.at, piece);
    check_spread(game.board, source);
  }
  if (!mended.empty()) {
    game.warnings.push_back(fmt::format(
        "a river or a rail seems to end at {}; the edge was changed to match its neighbour",
        positions_in_words(mended)));
  }
  if (!lost_quests.empty()) {
    game.warnings.push_back(fmt::format("the quest on {} is left out, since its group is not known",
                                        positions_in_words(lost_quests)));
  }
}

void read_next_tiles(SaveDecoder& save, Game& game, DifficultyFinder& difficulty) {
  const auto stack = save.list(save.root(), "tileStack", max_tiles);
  if (!stack) throw nrbf::Damaged("tileStack is too long");
  for (std::size_t i = 0; i < std::min<std::size_t>(stack->size(), known_tiles); ++i) {
    SavedTile saved = save.tile((*stack)[i]);
    if (!saved.piece) {
      game.warnings.push_back(fmt::format(
          "Hexwright does not know the kind of tile {} of the stack; type its edges to plan it",
          i + 1));
      return;
    }
    if (saved.aim && (!saved.aim->is_number() || saved.aim->target <= 0)) saved.aim.reset();
    attach_quest(*saved.piece, saved);
    difficulty.note(game, saved);
    game.next.push_back(*saved.piece);
  }
}

/// The save lists those that have been reached too. Each of those lies in its own section.
void read_waiting_tiles(SaveDecoder& save, Game& game) {
  const auto listed = save.list(save.root(), "preplacedTiles", max_waiting_tiles);
  if (!listed) throw nrbf::Damaged("preplacedTiles is too long");
  for (const nrbf::Value value : *listed) game.waiting.push_back(save.preplaced_tile(value));
  for (std::size_t i = 0; i < game.history.size() && !game.waiting.empty(); ++i) {
    if (!game.history[i].is_preplaced) continue;
    const Axial at = game.board[game.board.order()[i]].at;
    const auto nearest = std::min_element(game.waiting.begin(), game.waiting.end(),
                                          [&](const WaitingTile& a, const WaitingTile& b) {
                                            return a.distance_to(at) < b.distance_to(at);
                                          });
    if (nearest->may_lie_beside(at)) game.waiting.erase(nearest);
  }
}

Standing read_standing(SaveDecoder& save) {
  const auto count = [&](std::string_view name) {
    return std::clamp(save.number_if_any(save.root(), name).value_or(0), 0, max_count);
  };
  const int fulfilled = count("questsFulfilled");
  Standing standing{
      .mode = static_cast<Mode>(std::min(count("gameMode"), static_cast<int>(Mode::unknown))),
      .score = std::max(save.number_if_any(save.root(), "score").value_or(0), 0),
      .quests_failed = count("questsFailed")};
  standing.pace.level =
      std::clamp(save.number_if_any(save.root(), "level").value_or(fulfilled), 0, fulfilled);
  standing.flags_closed = fulfilled - standing.pace.level;
  if (standing.mode != Mode::creative) standing.stack = count("tileStackCount");
  return standing;
}

void check_counters(SaveDecoder& save, Game& game) {
  const BoardCounts counts = game.board.counts();
  const auto check = [&](std::string_view counter, int ours, std::string_view kind) {
    const int theirs = save.number_if_any(save.root(), counter).value_or(ours);
    if (theirs == ours) return;
    game.warnings.push_back(fmt::format(
        "the game counts {} {} tiles ({}) but the board as read has {}, so some edges may be wrong",
        theirs, kind, counter, ours));
  };
  check("perfectPlacements", counts.perfect, "perfect");
  check("surroundedTilesCount", counts.enclosed, "enclosed");
  // Without the level, quests cannot be told from flags. A Creative game keeps no score.
  const bool keeps_score = game.standing.stack && !save.root().find("level").is_null();
  if (keeps_score && game.score_by_count() != game.standing.score) {
    game.warnings.push_back(
        fmt::format("the game's score is {} but the board and quests as read make {}, so some "
                    "edges may be wrong",
                    with_commas(game.standing.score), with_commas(game.score_by_count())));
  }
}

Game decode_save(const text::Source& source) {
  SaveDecoder save(source.bytes);
  if (!save.root().class_name.starts_with("SaveGameData") || save.root().find("tiles").is_null()) {
    throw text::InputError(
        "this file holds " + text::in_quotes(save.root().class_name) + ", not a saved game",
        source.at(), "choose a .sav file from Dorfromantik's Saves folder");
  }
  const auto listed = save.list(save.root(), "tiles", max_tiles - 1);
  if (!listed) throw too_many_tiles(source.at());
  std::vector<SavedTile> tiles{{.piece = Piece()}};  // A save leaves out the start tile.
  tiles.reserve(listed->size() + 1);
  for (const nrbf::Value value : *listed) tiles.push_back(save.tile(value));

  Game game{.standing = read_standing(save), .origin = Origin::save};
  DifficultyFinder difficulty;
  guess_unknown_tiles(tiles, game);
  mark_preplaced_tiles(save, tiles);
  lay_tiles(tiles, source, game, difficulty);
  read_next_tiles(save, game, difficulty);
  read_waiting_tiles(save, game);
  game.standing.pace.difficulty = difficulty.best(usual_difficulty(game.standing.mode));
  check_counters(save, game);
  check_quests(game, source.at());
  return game;
}

}  // namespace

Game read_save(const text::Source& source) {
  if (source.bytes.size() > max_save_bytes) {
    throw text::InputError("the save is too large", source.at(), "the limit is 256 MiB");
  }
  try {
    return decode_save(source);
  } catch (const nrbf::Damaged& damage) {
    if (damage.kind == nrbf::Damaged::Kind::cut_short) {
      throw text::InputError(fmt::format("the save is cut short: {}", damage.what()), source.at(),
                             "the game may still be writing it, so try again in a moment");
    }
    if (damage.kind == nrbf::Damaged::Kind::not_supported) {
      throw text::InputError(fmt::format("the save is not supported: {}", damage.what()),
                             source.at(),
                             "it may come from a later version of the game than Hexwright knows");
    }
    throw text::InputError(fmt::format("the save is corrupt: {}", damage.what()), source.at(),
                           "open the game's menu to make it save again, or choose another save");
  }
}

}  // namespace hexwright::dorf
