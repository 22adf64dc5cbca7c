// Makes the weights in data/dorf/. Each stage reads weights on standard input and writes them on
// standard output, so stages chain with pipes. The same arguments give the same weights.
#include <algorithm>
#include <iostream>
#include <iterator>
#include <map>
#include <stdexcept>
#include <string>

#include "dorf_tuner/stages.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::dorf::tuner {
namespace {

constexpr const char* usage = R"(Usage: dorf_tuner STAGE [NAME=VALUE...] < WEIGHTS > WEIGHTS

  start    moves=60000                             First weights; reads none
  learn    moves=1000000 rate=0.0015 horizon=500   Self-play
  trim     games=10000 rate=0.0005 mixes=0         Whole games
  measure  games=200 length=1000 known=1 mixes=0   Prints the perfect share

Every stage takes seed=1. One that reads weights takes ruin=TILES, the loss for a ruined tile:
64 is careful, and about 1 is bold. mixes=N plays N made-up game modes in place of Classic.
)";

class Settings {
 public:
  explicit Settings(const std::vector<std::string>& words) {
    for (const std::string& word : words) {
      const std::size_t equals = word.find('=');
      const auto value = text::parse_decimal(word.substr(equals + 1));
      if (!value || *value < 0 || *value > 2e9) {
        throw std::invalid_argument(word + " is not NAME=NUMBER");
      }
      values_[word.substr(0, equals)] = *value;
    }
  }

  double take(const std::string& name, double otherwise) {
    const auto given = values_.extract(name);
    return given ? given.mapped() : otherwise;
  }
  int take_count(const std::string& name, int otherwise) {
    return static_cast<int>(take(name, otherwise));
  }

  /// Call it before the slow work.
  void refuse_the_rest() const {
    if (!values_.empty()) {
      throw std::invalid_argument("this stage has no " + values_.begin()->first);
    }
  }

 private:
  std::map<std::string, double> values_;
};

/// Takes the last of a stage's settings.
Network weights_on_input(Settings& settings) {
  const double ruin = settings.take("ruin", 0);
  settings.refuse_the_rest();
  Network network = read_network(std::string(std::istreambuf_iterator<char>(std::cin), {}));
  if (ruin > 0) network.ruin[0] = static_cast<float>(ruin);
  return network;
}

std::string run_stage(const std::string& stage, Settings settings) {
  search::Random random(settings.take_count("seed", 1));
  if (stage == "start") {
    const int moves = settings.take_count("moves", 60'000);
    settings.refuse_the_rest();
    return write_network(imitate_guesses(moves, random));
  }
  if (stage == "learn") {
    const LearningSettings learning{settings.take_count("moves", 1'000'000),
                                    settings.take("rate", 0.0015), settings.take("horizon", 500)};
    return write_network(learn_from_self_play(weights_on_input(settings), learning, random));
  }
  if (stage == "trim") {
    const TrimSettings trim{settings.take_count("games", 10'000), settings.take("rate", 0.0005),
                            settings.take_count("mixes", 0)};
    return write_network(trim_on_whole_games(weights_on_input(settings), trim, random));
  }
  if (stage != "measure") throw std::invalid_argument("name a stage");
  const TrialSettings trials{std::max(settings.take_count("games", 200), 1),
                             std::max(settings.take_count("length", 1'000), 1),
                             std::clamp(settings.take_count("known", 1), 1, 3),
                             settings.take_count("mixes", 0)};
  return measure(weights_on_input(settings), trials, random);
}

}  // namespace
}  // namespace hexwright::dorf::tuner

int main(int argc, char** argv) {
  namespace tuner = hexwright::dorf::tuner;
  try {
    const std::vector<std::string> words(argv + std::min(argc, 2), argv + argc);
    std::cout << tuner::run_stage(argc > 1 ? argv[1] : "", tuner::Settings(words));
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "dorf_tuner: " << error.what() << "\n\n" << tuner::usage;
    return 2;
  }
}
