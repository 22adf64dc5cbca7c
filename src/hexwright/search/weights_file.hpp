// The header of a file of learned weights:
//
//   hexwright-weights 1
//   features 6c62272e07bb0142
//   command dorf_tuner self-play --seed 1
//
// The weights follow, in whatever form their owner likes.
#pragma once

#include <string>
#include <string_view>

#include "hexwright/text/lines.hpp"

namespace hexwright::search {

/// `features` spells out what the weights multiply, such as the names and sizes of the features.
/// Only its digest is kept. `command` is the one that made the weights.
std::string weights_header(std::string_view features, std::string_view command);

/// What follows the header. Throws InputError if the file was made for other features.
std::string_view weights_in(const text::Source& file, std::string_view features);

}  // namespace hexwright::search
