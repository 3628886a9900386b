#pragma once

#include <bitset>
#include <memory>

#include "engine/house.hpp"

namespace dust {

class Game;
class State;
struct Action;

// What an expression is asked about.
struct ExpressionContext {
    const State* state = nullptr;
    PlayerId player = kNobody;
    const Action* action = nullptr;  // in a `forbid`
    Phase ended{};                   // by that action, if it is an `end`
    UnitId unit = kNoUnit;           // in a `cost` adjustment
};

// What expressions may read, of the things that a search would rather not tell apart.
struct Reads {
    bool details = false;  // of the action: anything but its verb, its kind and where it is from
    std::bitset<kMaxUnitTypes> unit_types{};
    bool count = false;
    bool origins = false;
    bool casualties = false;
    bool misses = false;  // of the battle

    Reads& operator|=(const Reads& other) {
        details |= other.details;
        unit_types |= other.unit_types;
        count |= other.count;
        origins |= other.origins;
        casualties |= other.casualties;
        misses |= other.misses;
        return *this;
    }
};

// Gives expressions their values. It throws for an expression that has none.
class Interpreter {
public:
    virtual ~Interpreter() = default;

    // One that shares nothing with this one, for another thread.
    virtual std::unique_ptr<Interpreter> another() const = 0;
    virtual bool holds(const Game& game, const Expression& condition, const ExpressionContext& context) = 0;
    // Rounded down.
    virtual std::int64_t number(const Game& game, const Expression& amount, const ExpressionContext& context) = 0;
    // When in doubt, everything.
    virtual Reads reads(const Game& game, const Expression& expression) = 0;
};

// Owns an interpreter. A copy has another of its own.
class OwnInterpreter {
public:
    explicit OwnInterpreter(std::unique_ptr<Interpreter> interpreter) : interpreter_(std::move(interpreter)) {}
    OwnInterpreter(const OwnInterpreter& other) : interpreter_(other.interpreter_->another()) {}
    OwnInterpreter(OwnInterpreter&&) noexcept = default;
    OwnInterpreter& operator=(OwnInterpreter other) noexcept {
        interpreter_ = std::move(other.interpreter_);
        return *this;
    }

    Interpreter* operator->() const { return interpreter_.get(); }

private:
    std::unique_ptr<Interpreter> interpreter_;
};

}  // namespace dust
