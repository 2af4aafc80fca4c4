#include "facets/game/DialogueFacets.h"

#include "gameplay/dialogue/Dialogue.h"

#include <QFileInfo>
#include <QLocale>
#include <QUrl>

namespace lapidary {

namespace {

/// Some words of a line in the player's language. A translation whose markup is malformed is passed over.
std::vector<TextPiece> translatedPieces(const std::string& source, const YarnText& text,
                                        const Value::List& values)
{
    try {
        if (const std::string translation = translated(source).toStdString(); translation != source)
            return renderYarnText(translation, text, values, QLocale().name().toStdString());
    } catch (const Error&) {
        // The line's own words follow.
    }
    return renderYarnText(source, text, values, "en");
}

QVariantList piecesToQml(std::span<const TextPiece> pieces)
{
    QVariantList list;
    for (const TextPiece& piece : pieces) {
        QVariantMap markup;
        for (const auto& [name, value] : piece.markup)
            markup.insert(QString::fromStdString(name), QString::fromStdString(value));
        list << QVariantMap{{QStringLiteral("text"), QString::fromStdString(piece.text)},
                            {QStringLiteral("markup"), markup}};
    }
    return list;
}

QVariantList tagsToQml(const YarnText& text)
{
    QVariantList tags;
    std::ranges::transform(text.tags, std::back_inserter(tags), &QString::fromStdString);
    return tags;
}

QString urlOfPortrait(const Game& game, const YarnText& text, const std::string& speaker)
{
    const std::optional tagged = portraitTagOf(text);
    const Asset* picture = game.portraits.find(tagged.value_or(speaker));
    return picture
               ? QUrl::fromLocalFile(QFileInfo(picture->path).absoluteFilePath()).toString(QUrl::FullyEncoded)
               : QString();
}

} // namespace

void DialogueLine::project(const FacetInput& in, Writer& out)
{
    using Status = Conversation::Status;
    static const DialogueState silence;
    static const YarnText noText;
    const Game& game = *in.snapshot->game;
    const DialogueState& state = dialogueIn(*in.snapshot) ? *dialogueIn(*in.snapshot) : silence;
    const Conversation& conversation = state.talk.conversation;
    out.active(state.isTalking());
    out.choosing(conversation.status == Status::AtChoices);
    out.waitsForPlayer(conversation.status == Status::AtChoices || conversation.status == Status::AtLine);
    out.serial(static_cast<int>(state.serial % std::numeric_limits<int>::max()));
    out.node(conversation.frames.empty() ? QString()
                                         : QString::fromStdString(conversation.frames.back().node));

    const bool hasLine = !state.lastLine.frames.empty();
    const YarnText& text = hasLine ? currentStepOf(state.lastLine, dialoguesOf(game)).text : noText;
    const Value::List values = hasLine ? state.lastLine.words.front().values : Value::List();
    const std::vector pieces = hasLine ? translatedPieces(text.text, text, values) : std::vector<TextPiece>();
    const std::string speaker = !hasLine ? ""
                                : text.speaker.empty()
                                    ? state.talk.speaker
                                    : plainTextOf(renderYarnText(text.speaker, text, values, "en"));
    out.speaker(speaker.empty() ? QString() : translated(speaker));
    out.text(QString::fromStdString(plainTextOf(pieces)));
    out.pieces(piecesToQml(pieces));
    out.portrait(urlOfPortrait(game, text, speaker));
    out.tags(tagsToQml(text));
}

std::uint64_t DialogueChoices::version(const FacetInput& in)
{
    const DialogueState* state = dialogueIn(*in.snapshot);
    return state ? Hasher::of(state->talk.conversation, state->serial) : 0;
}

std::vector<DialogueChoices::Values> DialogueChoices::list(const FacetInput& in)
{
    const DialogueState* state = dialogueIn(*in.snapshot);
    if (!state || state->talk.conversation.status != Conversation::Status::AtChoices)
        return {};
    const Conversation& conversation = state->talk.conversation;
    std::vector<Values> rows;
    for (const YarnBranch& branch : currentStepOf(conversation, dialoguesOf(*in.snapshot->game)).branches) {
        const Conversation::Words& words = conversation.words[rows.size()];
        const std::vector pieces = translatedPieces(branch.text.text, branch.text, words.values);
        rows.push_back({static_cast<int>(rows.size()) + 1, QString::fromStdString(plainTextOf(pieces)),
                        piecesToQml(pieces), words.enabled, tagsToQml(branch.text)});
    }
    return rows;
}

} // namespace lapidary
