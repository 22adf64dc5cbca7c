// Makes the weights in data/dorf/. Each stage reads weights on standard input and writes them on
// standard output, so stages chain with pipes. The same arguments give the same weights.
#include <CLI/CLI.hpp>
#include <iostream>
#include <iterator>
#include <string>

#include "common/threads.hpp"
#include "dorf_tuner/quest_stages.hpp"
#include "dorf_tuner/stages.hpp"
#include "hexwright/dorf/advice/weight_rows.hpp"

namespace hexwright::dorf::tuner {
namespace {

class Tuner {
 public:
  explicit Tuner(std::string command) : command_(std::move(command)) {
    app_.require_subcommand(1);
    app_.option_defaults()->always_capture_default();
    add_slot_stages();
    add_quest_stages();
  }

  int run(int argc, char** argv) {
    try {
      app_.parse(argc, argv);
      return 0;
    } catch (const CLI::ParseError& error) {
      return app_.exit(error);
    } catch (const text::InputError& error) {
      std::cerr << "dorf_tuner: " << error.what() << "\n";
      return 2;
    }
  }

 private:
  template <class Work>
  CLI::App& add_stage(const std::string& name, const std::string& help, Work work) {
    CLI::App& stage = *app_.add_subcommand(name, help);
    stage.add_option("--seed", seed_);
    stage.callback([this, work] {
      search::Random random(seed_);
      std::cout << work(random);
    });
    return stage;
  }

  void add_slot_stages() {
    CLI::App& start = add_stage("start", "First slot costs; reads none", [&](auto& random) {
      return write_weights(imitate_guesses(start_moves_, random), command_);
    });
    start.add_option("--moves", start_moves_)->check(CLI::NonNegativeNumber);

    CLI::App& learn = add_stage("learn", "Fit slot costs by self-play", [&](auto& random) {
      return written(learn_from_self_play(slot_weights(), learning_, random));
    });
    learn.add_option("--moves", learning_.moves)->check(CLI::NonNegativeNumber);
    learn.add_option("--rate", learning_.rate)->check(CLI::PositiveNumber);
    learn.add_option("--horizon", learning_.horizon)->check(CLI::PositiveNumber);

    CLI::App& trim = add_stage("trim", "Fit slot costs to whole games", [&](auto& random) {
      return written(trim_on_whole_games(slot_weights(), trim_, random));
    });
    trim.add_option("--games", trim_.games)->check(CLI::PositiveNumber);
    trim.add_option("--rate", trim_.rate)->check(CLI::PositiveNumber);
    trim.add_option("--mixes", trim_.other_mixes, "Play this many made-up modes, not Classic")
        ->check(CLI::NonNegativeNumber);
    trim.add_option("--threads", trim_.threads)->check(CLI::PositiveNumber);

    CLI::App& trials = add_stage("measure", "Print the perfect share", [&](auto& random) {
      return measure(slot_weights(), trials_, random);
    });
    trials.add_option("--games", trials_.games)->check(CLI::PositiveNumber);
    trials.add_option("--length", trials_.length)->check(CLI::PositiveNumber);
    trials.add_option("--known", trials_.known, "Tiles seen")->check(CLI::Range(1, 3));
    trials.add_option("--mixes", trials_.other_mixes)->check(CLI::NonNegativeNumber);

    for (CLI::App* stage : {&learn, &trim, &trials}) {
      stage->add_option("--ruin", ruin_, "The loss for a ruined tile: 64 is careful, 1.2 is bold");
    }
  }

  void add_quest_stages() {
    CLI::App& start =
        add_stage("start-quests", "First quest weights; reads none", [&](auto& random) {
          return write_weights(imitate_formula(quest_play_, random), command_);
        });
    CLI::App& learn =
        add_stage("learn-quests", "Fit quest weights by self-play", [&](auto& random) {
          return written(learn_quests(quest_weights(), quest_play_, quest_rates_, random));
        });
    learn.add_option("--rate", quest_rates_.networks)->check(CLI::NonNegativeNumber);
    learn.add_option("--parameter-rate", quest_rates_.parameters)->check(CLI::NonNegativeNumber);
    CLI::App& trials = add_stage("measure-quests", "Print survival and score", [&](auto& random) {
      return measure_quests(quest_weights(), quest_play_, random);
    });

    for (CLI::App* stage : {&start, &learn, &trials}) {
      stage->add_option("--games", quest_play_.games)->check(CLI::NonNegativeNumber);
      stage->add_option("--length", quest_play_.length)->check(CLI::PositiveNumber);
      stage->add_option("--monthly", quest_play_.monthly_percent, "Percent of the games")
          ->check(CLI::Range(0, 100));
      stage->add_option("--breadth", quest_play_.breadth, "Clusters that a plan appraises")
          ->check(CLI::PositiveNumber);
      stage->add_option("--threads", quest_play_.threads)->check(CLI::PositiveNumber);
    }
    for (CLI::App* stage : {&learn, &trials}) {
      stage->add_option("--parameter", parameters_, "NAME=NUMBER: set a parameter first");
    }
  }

  QuestWeights quest_weights() {
    auto weights = weights_on_input<QuestWeights>();
    for (const std::string& parameter : parameters_) {
      const std::size_t equals = parameter.find('=');
      const auto* const name =
          std::find(parameter_names.begin(), parameter_names.end(), parameter.substr(0, equals));
      const auto value = text::parse_decimal(parameter.substr(equals + 1));
      if (name == parameter_names.end() || !value) {
        throw CLI::ValidationError(parameter + " is not NAME=NUMBER");
      }
      weights.parameters[name - parameter_names.begin()] = static_cast<float>(*value);
    }
    return weights;
  }

  template <class Weights>
  Weights weights_on_input() {
    const std::string input(std::istreambuf_iterator<char>(std::cin), {});
    const auto weights = read_weights<Weights>({.bytes = input, .name = "standard input"});
    const std::string_view mark = "command ";
    std::string_view from_command = std::string_view(input).substr(input.find(mark) + mark.size());
    earlier_stages_ = text::take_line(from_command);
    return weights;
  }

  Network slot_weights() {
    auto network = weights_on_input<Network>();
    if (ruin_ > 0) network.ruin[0] = ruin_;
    return network;
  }

  template <class Weights>
  [[nodiscard]] std::string written(const Weights& weights) const {
    return write_weights(weights, earlier_stages_ + " | " + command_);
  }

  CLI::App app_{"Makes Dorfromantik's weights: dorf_tuner STAGE < WEIGHTS > WEIGHTS"};
  std::string command_;
  std::string earlier_stages_;
  std::uint64_t seed_ = 1;
  float ruin_ = 0;
  int start_moves_ = 60'000;
  LearningSettings learning_{.moves = 1'000'000, .rate = 0.0015, .horizon = 500};
  TrimSettings trim_{.games = 10'000, .rate = 0.0005, .threads = every_core()};
  TrialSettings trials_{.games = 200, .length = 1'000};
  QuestPlaySettings quest_play_{
      .games = 32, .length = 1'000, .monthly_percent = 50, .breadth = 4, .threads = every_core()};
  QuestRates quest_rates_{.networks = 0.002, .parameters = 0.006};
  std::vector<std::string> parameters_;
};

}  // namespace
}  // namespace hexwright::dorf::tuner

int main(int argc, char** argv) {
  std::string command = "dorf_tuner";
  for (int i = 1; i < argc; ++i) command += std::string(" ") + argv[i];
  return hexwright::dorf::tuner::Tuner(command).run(argc, argv);
}
