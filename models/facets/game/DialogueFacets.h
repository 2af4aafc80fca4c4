#pragma once

#include "facets/ListFacet.h"

namespace lapidary {

#define LAPIDARY_DIALOGUE_LINE(FIELD)                                                                       \
    FIELD(bool, active, false, "Whether a conversation is under way.")                                      \
    FIELD(bool, waitsForPlayer, false, "Whether it waits at this line or at options, and not at a `wait`.") \
    FIELD(bool, choosing, false, "Whether options are offered. The line is then the one before them.")      \
    FIELD(int, serial, 0, "A number that changes with each line and each set of options.")                  \
    FIELD(QString, node, {}, "The title of the node that it stands in.")                                    \
    FIELD(QString, speaker, {}, "Who speaks, translated; or empty.")                                        \
    FIELD(QString, text, {}, "What they say, translated and without markup.")                               \
    FIELD(QVariant, pieces, QVariantList(),                                                                 \
          "The same as a list of objects, each with a `text` and the `markup` round it, by name.")          \
    FIELD(QString, portrait, {}, "An image URL, or empty.")                                                 \
    FIELD(QVariant, tags, QVariantList(), "The line's tags, without their `#`.")

#define LAPIDARY_DIALOGUE_CHOICES(FIELD)                                                   \
    FIELD(int, key, 0, "The number by which `advanceDialogue` takes it, from 1.")          \
    FIELD(QString, label, {}, "Its text, translated and without markup.")                  \
    FIELD(QVariant, pieces, QVariantList(), "The same with its markup, as a line has it.") \
    FIELD(bool, available, false, "Whether it can be chosen.")                             \
    FIELD(QVariant, tags, QVariantList(), "Its tags, without their `#`.")

class DialogueLine : public lapidary::Facet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "The latest line of the [conversation](dialogue.md).")
    LAPIDARY_FACET(DialogueLine, LAPIDARY_DIALOGUE_LINE)

public:
    static constexpr auto from = FacetSlot::Source::Game;
    static void project(const FacetInput& in, Writer& out);
};

class DialogueChoices : public lapidary::ListFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "A list of the options that the conversation offers.")
    LAPIDARY_LIST(DialogueChoices, LAPIDARY_DIALOGUE_CHOICES)

public:
    static constexpr auto from = FacetSlot::Source::Game;
    static std::uint64_t version(const FacetInput& in);
    static std::vector<Values> list(const FacetInput& in);
};

} // namespace lapidary
