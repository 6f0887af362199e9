"""Work over many related boards, all on one driver."""
