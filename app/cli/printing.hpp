#pragma once

#include <string>

#include "app/cli/command.hpp"
#include "app/cli/output.hpp"
#include "dsl/workspace/workspace.hpp"

namespace dust {

// A command whose result is one text, for standard output or for the file that -o names.
class PrintingCommand : public Command {
public:
    void declare(Flags& flags) override {
        flags.text("-o,--out", "FILE", out_, "Write it to this file, not to standard output");
    }

    Exit run() final {
        out_.empty() ? print(text()) : write_file(out_, text());
        return Exit::Held;
    }

private:
    virtual std::string text() const = 0;

    std::string out_;
};

}  // namespace dust
