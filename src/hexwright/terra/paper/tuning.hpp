// The four algorithms and their settings, as one table that options, requests and studies share.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "hexwright/core/enum_array.hpp"

namespace hexwright::terra {

enum class Algorithm : std::uint8_t { anneal, tabu, sahc, pso };

inline constexpr auto algorithms = enumerators<Algorithm, 4>();
inline constexpr EnumArray<Algorithm, std::string_view, 4> algorithm_names{
    {"anneal", "tabu", "sahc", "pso"}};
inline constexpr EnumArray<Algorithm, std::string_view, 4> algorithm_titles{
    {"Annealing", "Tabu search", "Hill climbing", "Particle swarm"}};

/// How a particle's position becomes a map.
enum class Decoder : std::uint8_t {
  paper,  ///< Each entry points into the list of tiles, and steps on past those that are taken.
  fit,    ///< The same, but it also steps past tiles that do not fit the hexes already laid.
};

inline constexpr EnumArray<Decoder, std::string_view, 2> decoder_names{{"paper", "fit"}};

// clang-format off
enum class Setting : std::uint8_t {
  hot, cold, cooling, tabu_length, neighbourhood, patience,
  particles, inertia, cognitive, social, max_speed, decoder,
};
// clang-format on

inline constexpr std::size_t setting_count = static_cast<std::size_t>(Setting::decoder) + 1;
inline constexpr auto settings = enumerators<Setting, setting_count>();

struct SettingInfo {
  std::string_view name;
  Algorithm algorithm;
  std::string_view meaning;
  double usual = 0;
  double least = 0;
  double most = 0;
  bool whole = false;
};

const SettingInfo& info(Setting setting);

/// A value for every setting, at first the usual one.
class Tuning {
 public:
  Tuning();

  /// Throws InputError, placed at the field of the setting's name.
  void set(Setting setting, std::string_view word);

  [[nodiscard]] double operator[](Setting setting) const { return values_[setting]; }
  [[nodiscard]] int whole(Setting setting) const { return static_cast<int>(values_[setting]); }
  [[nodiscard]] Decoder decoder() const { return static_cast<Decoder>(whole(Setting::decoder)); }

  /// As `set` reads it.
  [[nodiscard]] std::string show(Setting setting) const;

 private:
  EnumArray<Setting, double, setting_count> values_;
};

}  // namespace hexwright::terra
