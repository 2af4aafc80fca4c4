#include "cli/Command.h"

int main(int argc, char** argv)
{
    return lapidary::runCommandLine(argc, argv);
}
