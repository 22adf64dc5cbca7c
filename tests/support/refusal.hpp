#pragma once

#include <string>

#include "hexwright/text/error.hpp"

namespace hexwright::test {

/// The message of the InputError that `action` throws.
template <class Action>
std::string refusal_of(const Action& action) {
  try {
    action();
  } catch (const text::InputError& error) {
    return error.what();
  }
  return "nothing was refused";
}

}  // namespace hexwright::test
