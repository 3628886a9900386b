#include "app/requests/support/session.hpp"

#include <algorithm>
#include <new>

#include "checkers/stopwatch.hpp"
#include "dsl/workspace/ruleset_names.hpp"

namespace dust {
namespace {

// Neither is a std::exception, so nothing on the way up takes it for an error.
struct Cancellation {};
struct GivingUp {};

void stop_if_cancelled(const Context& context) {
    if (context.is_cancelled && context.is_cancelled()) {
        throw Cancellation{};
    }
}

}  // namespace

Session::Session(const Context& context, Reply& reply)
    : context_(context), reply_(reply), workspace_(context.files, {context.logger, context.language}) {}

DocumentLoader Session::loader(const std::string& rules) const {
    if (rules.empty()) {
        return DocumentLoader(workspace_);
    }
    const SharedRules substitute = DocumentLoader(workspace_).ruleset_named(rules);
    log().info(msg("log.substitute", {{"name", and_list(ruleset_names(rules))}, {"count", substitute->house.size()}}));
    return DocumentLoader(workspace_, substitute);
}

Progress Session::progress(Message what) const {
    if (!context_.on_progress && !context_.is_cancelled) {
        return {};
    }
    return [&context = context_, what = std::move(what)](std::int64_t done, std::int64_t total) {
        if (context.on_progress) {
            context.on_progress({what, done, total});
        }
        stop_if_cancelled(context);
    };
}

void Session::give_up(Message note) const {
    reply_.notes.push_back(std::move(note));
    throw GivingUp{};
}

void Session::check_output(const std::string& path) const {
    if (path.empty()) {
        return;
    }
    if (path == kStandardInput) {
        refuse_request(msg("output.dash"));
    }
    workspace_.expect_output(path);
}

void run_session(const Context& context, Reply& reply, const std::function<void(const Session&)>& work) {
    const Session session(context, reply);
    const Stopwatch clock;
    const auto end = [&](Conclusion conclusion, const std::vector<Diagnostic>& errors) {
        reply.conclusion = conclusion;
        reply.errors.insert(reply.errors.end(), errors.begin(), errors.end());
    };
    try {
        stop_if_cancelled(context);
        work(session);
        session.log().debug(msg("log.done", {{"seconds", Decimal{clock.seconds(), 3}}}));
    } catch (const InputError& error) {
        end(Conclusion::BadInput, error.diagnostics());
    } catch (const GivingUp&) {
        end(Conclusion::Failed, {});
    } catch (const Cancellation&) {
        end(Conclusion::Cancelled, {});
    } catch (const std::bad_alloc&) {
        end(Conclusion::BadInput, {{msg("request.out-of-memory")}});
    } catch (const std::exception& fault) {
        end(Conclusion::Fault, {internal_error(fault.what())});
    }
    reply.warnings = session.workspace().warnings().sorted();
    if (context.strict && !reply.warnings.empty() && reply.conclusion <= Conclusion::BadInput) {
        end(Conclusion::BadInput, {{msg("request.strict", {{"count", reply.warnings.size()}})}});
    }
}

}  // namespace dust
