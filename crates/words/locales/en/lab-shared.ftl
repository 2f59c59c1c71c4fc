### The words of the lab that the page uses itself. It gets the rest in each report.

lab-heading =
    .report = Quadradomino lab report
    .figures = Figures
    .lengths = Length of games, in turns
    .heat = Where tiles are put down or taken
    .verdict = Verdict
    .comparison = Side by side
error-lab-setting = The number of { $setting ->
        [games] games
       *[nodes] nodes a move
    } must be from { $least } to { $most }.
error-lab-stopped = The experiment was stopped.
