#include "hexwright/api/dorf/requests.hpp"

#include <limits>

#include "hexwright/dorf/formats/board_file.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::api::dorf_api {

const dorf::Game& OpenGame::open(const Request& request) {
  const text::Source source = request.source("board");
  if (bytes_ == source.bytes) return game_;
  dorf::Game read = dorf::read_game(source);
  bytes_.reset();
  game_ = std::move(read);
  adviser_.recount();
  constexpr std::size_t most_bytes_worth_a_copy = std::size_t{32} << 20;
  if (source.bytes.size() <= most_bytes_worth_a_copy) bytes_ = source.bytes;
  return game_;
}

std::optional<dorf::Axial> read_position(const Request& request, std::string_view field) {
  if (!request.has(field)) return std::nullopt;
  const std::vector<std::string> words = request.list(field, ", ;()[]");
  std::vector<int> numbers;
  for (const std::string& word : words) {
    const auto number = text::parse_integer(word);
    if (number && *number >= -2 * dorf::max_coordinate && *number <= 2 * dorf::max_coordinate) {
      numbers.push_back(static_cast<int>(*number));
    }
  }
  if (words.size() != 2 || numbers.size() != 2) {
    throw field_error(field, text::in_quotes(text::join(words, ",")) + " is not a position",
                      "give two whole numbers, such as -1,2");
  }
  return dorf::Position{numbers[0], numbers[1]}.axial();
}

dorf::Axial required_position(const Request& request, std::string_view field) {
  if (const auto position = read_position(request, field)) return *position;
  throw field_error(field, "this is required", "give two whole numbers, such as -1,2");
}

dorf::Tile read_edges(const Request& request) {
  const auto word = request.word("edges");
  if (!word) throw field_error("edges", "this is required", "give a tile, such as RRDGGR");
  return dorf::read_tile(text::trim(*word), {.field = "edges"});
}

dorf::Strategy read_strategy(const Request& request) {
  return {.policy = request.choice<dorf::Policy>("policy", dorf::policy_names)
                        .value_or(dorf::Policy::careful),
          .threshold = request.integer("threshold", {1, dorf::max_tiles}).value_or(1)};
}

dorf::Question read_question(const Request& request, const dorf::Game& game) {
  dorf::Question question{.strategy = read_strategy(request),
                          .origin = read_position(request, "origin")};
  for (const std::string& word : request.list("tiles")) {
    question.hand.push_back(dorf::read_tile(word, {.field = "tiles"}));
  }
  const std::string accepted = "give the tile in hand and up to two more, such as RRDGGR FFGGGG";
  if (question.hand.size() > dorf::known_tiles) {
    throw field_error("tiles", "there are " + std::to_string(question.hand.size()) + " tiles",
                      accepted);
  }
  if (question.hand.empty()) question.hand = game.next;
  if (question.hand.empty()) {
    throw field_error("tiles",
                      game.saved ? "this save has no next tile that Hexwright knows"
                                 : "a board file does not say which tile is next",
                      accepted);
  }
  return question;
}

std::optional<std::size_t> read_row_limit(const Request& request) {
  const auto top = request.integer("top", {1, std::numeric_limits<int>::max()});
  if (!request.flag("all").value_or(false)) return top;
  if (top) throw field_error("top", "this cannot go with all", "give one or the other");
  return std::numeric_limits<std::size_t>::max();
}

}  // namespace hexwright::api::dorf_api
